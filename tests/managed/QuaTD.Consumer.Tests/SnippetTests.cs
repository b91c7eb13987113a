using System.Text.RegularExpressions;

namespace QuaTD.Consumer.Tests;

public sealed partial class SnippetTests
{
    [Fact]
    public void Every_C_sharp_snippet_in_the_manual_compiles()
    {
        using Workspace space = new();
        string[] pages =
        [
            Path.Combine(Workspace.Repository, "README.md"),
            Path.Combine(Workspace.Repository, "interop/QuaTD.Loop/README.md"),
            .. Directory.GetFiles(Path.Combine(Workspace.Repository, "docs"), "*.md"),
        ];
        int count = 0;
        foreach (string page in pages)
        {
            foreach (Match snippet in Snippet().Matches(File.ReadAllText(page)))
            {
                space.Write($"manual/{Path.GetFileName(page)}.{++count}.cs", $$"""
                    internal sealed class Snippet{{count}} : SnippetContext
                    {
                        public void Run()
                        {
                    {{snippet.Groups[1].Value.Replace("using QuaTD.Loop;", "", StringComparison.Ordinal)}}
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

    [GeneratedRegex(@"^```csharp\r?\n(.*?)^```", RegexOptions.Singleline | RegexOptions.Multiline)]
    private static partial Regex Snippet();
}
