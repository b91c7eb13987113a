using System.IO.Compression;
using System.Reflection.PortableExecutable;

namespace QuaTD.Consumer.Tests;

/// <summary>What `pack` leaves in artifacts/packages. These run alone, since the check uses the mouse.</summary>
[Collection(nameof(PackedFilesTests))]
[CollectionDefinition(nameof(PackedFilesTests), DisableParallelization = true)]
public sealed class PackedFilesTests : IDisposable
{
    private readonly ZipArchive _package = ZipFile.OpenRead(Path.Combine(Workspace.Feed, $"QuaTD.Loop.{Workspace.Version}.nupkg"));

    [Fact]
    public void The_package_holds_what_it_promises()
    {
        Assert.Superset(
            new HashSet<string>
            {
                "README.md", "LICENSE", "THIRD-PARTY-NOTICES.txt",
                "build/net48/QuaTD.Loop.targets", "buildTransitive/net48/QuaTD.Loop.targets",
                "lib/net48/QuaTD.Loop.dll", "lib/net48/QuaTD.Loop.xml",
                "lib/net8.0-windows7.0/QuaTD.Loop.dll", "lib/net8.0-windows7.0/QuaTD.Loop.xml",
            },
            _package.Entries.Select(entry => entry.FullName).ToHashSet());
        Assert.True(File.Exists(Path.Combine(Workspace.Feed, $"QuaTD.Loop.{Workspace.Version}.snupkg")));
    }

    [Theory]
    [InlineData("x64", Machine.Amd64)]
    [InlineData("x86", Machine.I386)]
    [InlineData("arm64", Machine.Arm64)]
    public void Each_dll_suits_its_processor_exports_the_same_and_needs_only_Windows(string architecture, Machine machine)
    {
        Assert.SkipUnless(Workspace.Architectures.Contains(architecture), "There is no compiler for it here.");
        using PortableExecutable dll = Dll(architecture), x64 = Dll("x64");

        Assert.Equal(machine, dll.Machine);
        Assert.Contains("gl_abi_version", dll.Exports);
        Assert.Equal(x64.Exports, dll.Exports);
        Assert.Contains("KERNEL32.dll", dll.ImportedDlls);
        Assert.All(dll.ImportedDlls, name => Assert.Matches(
            @"(?i)^(kernel32|user32|gdi32|advapi32|dwmapi|winmm|wtsapi32|powrprof|msvcrt|api-ms-win-[-a-z0-9]+)\.dll$", name));
    }

    [Fact]
    public void The_check_runs_alone_and_writes_a_report_without_names()
    {
        using Workspace space = new();
        File.Copy(Path.Combine(Workspace.Feed, $"QuaTD-Check-{Workspace.Version}-win-x64.exe"), space["check.exe"]);
        if (!OperatingSystem.IsWindows())
        {
            // Wine then draws the title bar itself, as Windows does, instead of leaving it to the window manager.
            space.Run(Workspace.Wine, "reg", "add", @"HKCU\Software\Wine\AppDefaults\check.exe\X11 Driver", "/v", "Decorated", "/d", "N", "/f");
        }
        // Whether a busy machine keeps time is not the question, so a broken promise may end it with 1.
        string printed = space.RunOnWindows(
            highestExitCode: 1, "check.exe", "--seconds", "3", "--stand-in", Path.Combine(Workspace.NativeBuild("x64"), "bin/stand-in/dxgi.dll"));

        string report = File.ReadAllText(space["QuaTD-check.txt"]);
        Assert.Contains("PASS  gameloop.dll loads", report);
        Assert.All(
            ["Windows' timer", "The loop keeps its rate", "It goes on under a message box", "It goes on while the title bar", "Monitor 1: each refresh"],
            promise => Assert.Matches($"(PASS|FAIL)  {promise}", report));
        Assert.All(report.Split('\n', StringSplitOptions.TrimEntries), line => Assert.Contains(line, printed));
        Assert.DoesNotMatch($@"(?i)\\|\b({Environment.UserName}|{Environment.MachineName})\b", report);
    }

    public void Dispose() => _package.Dispose();

    private PortableExecutable Dll(string architecture)
    {
        MemoryStream bytes = new();
        using Stream entry = _package.GetEntry($"runtimes/win-{architecture}/native/gameloop.dll")!.Open();
        entry.CopyTo(bytes);
        bytes.Position = 0;
        return new PortableExecutable(bytes);
    }
}
