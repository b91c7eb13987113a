namespace QuaTD.Consumer.Tests;

public sealed class SnippetTests
{
    [Fact]
    public void Every_C_sharp_snippet_in_the_manual_compiles()
    {
        using Workspace space = new();
        int count = 0;
        foreach (string page in Manual.Pages)
        {
            foreach (string snippet in Manual.Snippets(page, "csharp"))
            {
                space.Write($"manual/{Path.GetFileName(page)}.{++count}.cs", $$"""
                    internal sealed class Snippet{{count}} : SnippetContext
                    {
                        public void Run()
                        {
                    {{snippet.Replace("using QuaTD.Loop;", "", StringComparison.Ordinal)}}
                        }
                    }
                    """);
            }
        }
        space.AddProgram("manual", "SnippetContext.cs");
        space.Write("manual/manual.csproj", $"""
            <Project Sdk="Microsoft.NET.Sdk">
              <PropertyGroup>
                <TargetFramework>net10.0-windows</TargetFramework>
                <UseWindowsForms>true</UseWindowsForms>
                <EnableWindowsTargeting>true</EnableWindowsTargeting>
                <ImplicitUsings>enable</ImplicitUsings>
              </PropertyGroup>
              <ItemGroup>
                <Using Include="QuaTD.Loop;QuaTD.Simulation" />
                <Reference Include="{Workspace.Repository}artifacts/game/QuaTD.Loop.dll;{Workspace.Repository}artifacts/game/QuaTD.Simulation.dll" />
              </ItemGroup>
            </Project>
            """);

        Assert.InRange(count, 10, int.MaxValue);
        space.Run("dotnet", "build", "manual");
    }

    [Fact]
    public void The_steps_for_trying_the_package_on_Debian_make_a_program()
    {
        Assert.SkipWhen(OperatingSystem.IsWindows(), "They are for Debian.");
        using Workspace space = new();
        string[] steps = Manual.Snippet("docs/building.md", "../Square").Split('\n', StringSplitOptions.RemoveEmptyEntries);
        foreach (string file in new[] { $"artifacts/packages/QuaTD.Loop.{Workspace.Version}.nupkg", "interop/samples/MovingSquare/Program.cs" })
        {
            space.Copy(file, "clone");
        }

        // The first step has been done, and the last one opens a window that stays. The package gets a cache of its own.
        Assert.Equal(["./build.sh pack", "scripts/wine.sh ../Square/out/Square.exe"], [steps[0], steps[^1]]);
        space.Run("env", $"RestorePackagesPath={space["cache"]}", "bash", "-ec", string.Join('\n', ["cd clone", .. steps[1..^1]]));

        Assert.Superset(
            new HashSet<string?> { "Square.exe", "QuaTD.Loop.dll", "gameloop.dll" },
            Directory.GetFiles(space["Square/out"]).Select(Path.GetFileName).ToHashSet());
    }
}
