namespace QuaTD.Consumer.Tests;

/// <summary>Runs build.cmd under Wine's cmd, on a made-up machine whose tools are stand-ins.</summary>
public sealed class BuildCmdTests : IDisposable
{
    private const string Sdk = "Microsoft.DotNet.SDK.10", Git = "Git.Git", BuildTools = "Microsoft.VisualStudio.2022.BuildTools";
    private const string Forwarded = @"cmake.exe -P cmake\build.cmake --";
    private const int DownloadFailed = unchecked((int)0x8A150008), RestartToFinish = unchecked((int)0x8A150109);

    private static readonly Dictionary<string, (string Folder, string Program)> s_packages = new()
    {
        [Sdk] = ("Program Files/dotnet", "dotnet.exe"),
        [Git] = ("Program Files/Git", "cmd/git.exe"),
        [BuildTools] = ("Program Files (x86)/Microsoft Visual Studio", "Installer/vswhere.exe"),
    };

    private readonly Workspace _space;

    public BuildCmdTests()
    {
        Assert.SkipWhen(OperatingSystem.IsWindows(), "The real build.cmd has just run.");
        _space = new Workspace();
        _space.AddProgram(".", "tool.c");
        _space.Run("x86_64-w64-mingw32-gcc-posix", "tool.c", "-o", "tool.exe");
        _space.Write("my clone (1)/build.cmd", File.ReadAllText(Path.Combine(Workspace.Repository, "build.cmd")));
        _space.Write("log.txt", "");
        Directory.CreateDirectory(_space["Program Files"]);
        Directory.CreateDirectory(_space["Program Files (x86)"]);
    }

    private string[] Calls => File.ReadAllLines(_space["log.txt"]);

    private string[] Installs => [.. Calls.Where(call => call.StartsWith("winget.exe install", StringComparison.Ordinal))];

    [Theory]
    [InlineData(0)]
    [InlineData(RestartToFinish)]
    public void A_fresh_machine_gets_every_tool_and_builds(int wingetCode)
    {
        Tool("path/winget.exe", code: wingetCode);
        foreach (var (id, (folder, _)) in s_packages)
        {
            Put(id, $"store/{id}");
            _space.Write($"store/{id}.to", OnWindows(folder));
        }

        Assert.EndsWith("exit code 0", Build("test"));
        Assert.Equal([Sdk, Git, BuildTools], Installs.Select(call => call.Split("--id ")[1].Split(' ')[0]));
        Assert.All(Installs, call => Assert.Contains("--source winget --accept-source-agreements --accept-package-agreements", call));
        Assert.Equal($"{Forwarded} test", Calls[^1]);
    }

    [Fact]
    public void A_ready_machine_installs_nothing_and_passes_on_arguments_and_failure()
    {
        Tool("path/winget.exe");
        Tool("path/dotnet.exe", says: "8.0.408 [C:\\Program Files (x86)\\dotnet\\sdk]\n");
        Install(Sdk, BuildTools);
        Tool($"{s_packages[BuildTools].Folder}/cmake.exe", code: 3);

        Assert.EndsWith("exit code 3", Build("bench display --rates 60,144"));
        Assert.Empty(Installs);
        Assert.Equal($"{Forwarded} bench display --rates 60,144", Calls[^1]);
    }

    [Fact]
    public void Without_winget_it_says_what_to_install() =>
        AssertStops(Build("run"), "App Installer", "The .NET 10 SDK is missing");

    [Theory]
    [InlineData("The .NET 10 SDK is missing")]
    [InlineData("Git, which the tests use, is missing", Sdk)]
    [InlineData("The C++ tools are missing", Sdk, Git)]
    public void A_failed_installation_stops_the_build(string message, params string[] installed)
    {
        Tool("path/winget.exe", code: DownloadFailed);
        Install(installed);
        AssertStops(Build("test"), $"winget ended with code {DownloadFailed}", message);
        Assert.Single(Installs);
    }

    [Fact]
    public void A_build_from_Visual_Studio_installs_nothing()
    {
        Tool("path/winget.exe");
        AssertStops(Build("native"), "Desktop development with C++");
        Assert.Empty(Calls);
    }

    public void Dispose() => _space.Dispose();

    private void AssertStops(string output, params string[] messages)
    {
        Assert.All(messages, message => Assert.Contains(message, output));
        Assert.EndsWith("exit code 1", output);
        Assert.DoesNotContain(Calls, call => call.StartsWith(Forwarded, StringComparison.Ordinal));
    }

    private string OnWindows(string path) => "Z:" + _space[path].Replace('/', '\\');

    private void Tool(string path, string says = "", int code = 0)
    {
        _space.Write($"{path}.says", says);
        _space.Write($"{path}.code", $"{code}");
        File.Copy(_space["tool.exe"], _space[path], overwrite: true);
    }

    private void Install(params string[] packages) => Array.ForEach(packages, id => Put(id, s_packages[id].Folder));

    private void Put(string id, string folder)
    {
        Tool($"{folder}/{s_packages[id].Program}", id switch
        {
            Sdk => "9.0.203 [C:\\Program Files\\dotnet\\sdk]\n10.0.401 [C:\\Program Files\\dotnet\\sdk]\n",
            BuildTools => OnWindows($"{s_packages[id].Folder}/cmake.exe") + "\n",
            _ => "",
        });
        if (id == BuildTools)
        {
            Tool($"{folder}/cmake.exe");
        }
    }

    private string Build(string arguments)
    {
        _space.Write("machine.cmd", $"""
            @echo off
            set "STAND_INS={OnWindows("")}"
            set "PATH={OnWindows("path")}"
            set "ProgramFiles={OnWindows("Program Files")}"
            set "ProgramFiles(x86)={OnWindows("Program Files (x86)")}"
            "{OnWindows("my clone (1)/build.cmd")}" {arguments}
            """.ReplaceLineEndings("\r\n"));
        // Not "call", which in Wine turns every failure's code into 1.
        _space.Write("terminal.cmd", "@cmd /c machine.cmd\r\n@echo exit code %errorlevel%\r\n@exit /b 0\r\n");
        return _space.Run(Workspace.Wine, "cmd", "/c", "terminal.cmd");
    }
}
