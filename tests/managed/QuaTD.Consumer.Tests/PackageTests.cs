using System.Text.Json;

namespace QuaTD.Consumer.Tests;

public sealed class PackageTests : IClassFixture<Workspace>
{
    private static readonly string s_package = $"""<PackageReference Include="QuaTD.Loop" Version="{Workspace.Version}" />""";

    private readonly Workspace _space;

    public PackageTests(Workspace space)
    {
        _space = space;
        // Its own package cache, so that no earlier package of the same version can stand in.
        space.Write("Directory.Build.props", $"""
            <Project>
              <PropertyGroup>
                <UseWindowsForms>true</UseWindowsForms>
                <EnableWindowsTargeting>true</EnableWindowsTargeting>
                <SatelliteResourceLanguages>en</SatelliteResourceLanguages>
                <RestoreAdditionalProjectSources>{Workspace.Feed}</RestoreAdditionalProjectSources>
                <RestorePackagesPath>{space["cache"]}</RestorePackagesPath>
              </PropertyGroup>
            </Project>
            """);
    }

    [Theory]
    [InlineData(10, "x64", 64)]
    [InlineData(10, "x86", 32)]
    [InlineData(8, "x64", 64)]
    [InlineData(8, "x86", 32)]
    public void A_new_project_runs_frames(int runtime, string architecture, int bits)
    {
        string name = Project($"plain-{runtime}-{architecture}", "Frames.cs", s_package, $"net{runtime}.0-windows");
        Assert.Equal($"10 frames in {bits} bits", _space.RunOnWindows(Publish(name, architecture)));
        Assert.Contains($"Microsoft.NETCore.App.Runtime.win-{architecture}/{runtime}.", File.ReadAllText(_space[$"{name}/out/{name}.deps.json"]));
    }

    [Fact]
    public void ClickOnce_on_the_Framework_ships_every_dll()
    {
        // Only Windows can write the manifest, so this stops at the list that it is made from.
        string name = Project("clickonce", "Frames.cs", s_package, "net48");
        string items = _space.Run(
            "dotnet", "build", name, "-p:GenerateManifests=true", "-t:Compile;_DeploymentComputeClickOnceManifestInfo", "-getItem:_DeploymentManifestFiles");

        using JsonDocument json = JsonDocument.Parse(items);
        Assert.Equal(
            Workspace.Architectures.Select(architecture => $"runtimes/win-{architecture}/native/gameloop.dll"),
            json.RootElement.GetProperty("Items").GetProperty("_DeploymentManifestFiles").EnumerateArray()
                .Select(item => item.GetProperty("TargetPath").GetString()!.Replace('\\', '/'))
                .Where(path => path.EndsWith(".dll", StringComparison.Ordinal))
                .Order());
    }

    [Fact]
    public void A_single_file_program_runs_frames()
    {
        // Under Wine 8, .NET cannot load even its own core library from an uncompressed bundle.
        string program = Publish(
            Project("single", "Frames.cs", s_package),
            "x64",
            "-p:PublishSingleFile=true;IncludeNativeLibrariesForSelfExtract=true;EnableCompressionInSingleFile=true");
        Assert.Empty(Directory.GetFiles(_space["single/out"], "*.dll"));
        Assert.Equal("10 frames in 64 bits", _space.RunOnWindows(program));
    }

    [Fact]
    public void Visual_Basic_runs_frames() =>
        Assert.Equal("10 frames in 64 bits", _space.RunOnWindows(Publish(Project("basic", "Frames.vb", s_package), "x64")));

    [Theory]
    [InlineData("net8.0-windows", "dll")]
    [InlineData("net48", "exe")]
    public void An_AnyCPU_program_gets_its_dll_through_an_indirect_reference(string framework, string extension)
    {
        string library = Project($"library-{framework}", null, s_package, framework);
        string name = Project($"any-{framework}", "Frames.cs", $"""<ProjectReference Include="../{library}/{library}.csproj" />""", framework);
        _space.Run("dotnet", "build", name, "--output", $"{name}/out");

        string program = $"{name}/out/{name}.{extension}";
        Assert.Equal("10 frames in 64 bits", _space.RunOnWindows(Launcher("x64"), program));
        Assert.Equal("10 frames in 32 bits", _space.RunOnWindows(Launcher("x86"), program));
        if (framework == "net48" && OperatingSystem.IsWindows())
        {
            Assert.StartsWith("10 frames", _space.RunOnWindows(program));
        }
    }

    [Fact]
    public void A_missing_or_mismatched_dll_says_what_to_do()
    {
        string program = Publish(Project("broken", "Frames.cs", s_package), "x64");
        string dll = _space["broken/out/gameloop.dll"];

        File.Copy(_space[$"cache/quatd.loop/{Workspace.Version}/runtimes/win-x86/native/gameloop.dll"], dll, overwrite: true);
        Assert.Contains(@"cannot be loaded. Replace it with runtimes\win-x64", _space.RunOnWindows(program));

        File.Copy(Path.Combine(Workspace.Repository, "artifacts/game/towerdefense.dll"), dll, overwrite: true);
        Assert.Contains("has ABI version 0, and QuaTD.Loop needs 1. Delete", _space.RunOnWindows(program));

        if (!OperatingSystem.IsWindows())
        {
            _space.Write("old.c", "__declspec(dllexport) int gl_abi_version(void) { return 1; }");
            _space.Run("x86_64-w64-mingw32-gcc-posix", "-shared", "old.c", "-o", dll);
            Assert.Contains("is from an older release than QuaTD.Loop. Delete", _space.RunOnWindows(program));
        }

        File.Delete(dll);
        Assert.Contains("gameloop.dll is missing. Rebuild", _space.RunOnWindows(program));
    }

    [Fact]
    public void In_the_process_of_Visual_Studios_designer_an_unsited_view_needs_no_dll()
    {
        string program = Publish(Project("DesignToolsServer", "Unsited.cs", s_package), "x64");
        File.Delete(_space["DesignToolsServer/out/gameloop.dll"]);
        Assert.Equal("144, running: False", _space.RunOnWindows(program));
    }

    [Fact]
    public void A_clone_works_as_a_project_reference()
    {
        string reference = $"""<ProjectReference Include="{_space.Clone()}/interop/QuaTD.Loop/QuaTD.Loop.csproj" />""";
        Assert.Equal("10 frames in 64 bits", _space.RunOnWindows(Publish(Project("source", "Frames.cs", reference), "x64")));
    }

    private string Project(string name, string? program, string reference, string framework = "net10.0-windows")
    {
        _space.Write($"{name}/{name}{Path.GetExtension(program) ?? ".cs"}proj", $"""
            <Project Sdk="Microsoft.NET.Sdk">
              <PropertyGroup>
                <TargetFramework>{framework}</TargetFramework>
                <OutputType>{(program is null ? "Library" : "Exe")}</OutputType>
              </PropertyGroup>
              <ItemGroup>{reference}</ItemGroup>
            </Project>
            """);
        if (program is not null)
        {
            _space.AddProgram(name, program);
        }
        return name;
    }

    private string Publish(string name, string architecture, params string[] options)
    {
        _space.Run("dotnet", ["publish", name, "--runtime", $"win-{architecture}", "--self-contained", "--output", $"{name}/out", .. options]);
        return $"{name}/out/{name}.exe";
    }

    private string Launcher(string architecture)
    {
        string name = $"launcher-{architecture}", program = $"{name}/out/{name}.exe";
        return File.Exists(_space[program]) ? program : Publish(Project(name, "Launcher.cs", ""), architecture);
    }
}
