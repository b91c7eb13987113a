using System.Diagnostics;
using System.Reflection;

namespace QuaTD.Consumer.Tests;

/// <summary>A temporary folder outside the checkout, and the commands that a stranger would run in it.</summary>
public sealed class Workspace : IDisposable
{
    private static readonly TimeSpan s_timeOut = TimeSpan.FromMinutes(15);

    public static string Repository { get; } =
        Assembly.GetExecutingAssembly().GetCustomAttributes<AssemblyMetadataAttribute>().Single(each => each.Key == "RepoRoot").Value!;

    public static string Version { get; } = File.ReadAllText(Path.Combine(Repository, "version.txt")).Trim();

    public static string Feed { get; } = Path.Combine(Repository, "artifacts", "packages");

    public static string Wine { get; } = Path.Combine(Repository, "scripts", "wine.sh");

    /// <summary>Those that gameloop.dll was built for, which include Arm only where there is a compiler for it.</summary>
    public static string[] Architectures { get; } = Directory.Exists(NativeBuild("arm64")) ? ["arm64", "x64", "x86"] : ["x64", "x86"];

    public string Root { get; } = Directory.CreateTempSubdirectory("quatd-").FullName;

    /// <summary>A path in the workspace, with forward slashes, which every tool takes.</summary>
    public string this[string path] => Path.Combine(Root, path).Replace('\\', '/');

    public static string NativeBuild(string architecture) =>
        Path.Combine(Repository, "artifacts", "native", $"{(OperatingSystem.IsWindows() ? "msvc" : "mingw")}-{architecture}");

    public void Write(string path, string text)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(this[path])!);
        File.WriteAllText(this[path], text);
    }

    public void AddProgram(string folder, string name) =>
        Write($"{folder}/{name}", File.ReadAllText(Path.Combine(Repository, "tests/managed/QuaTD.Consumer.Tests/Programs", name)));

    /// <summary>Copies a file of the checkout to the same path under a folder of the workspace.</summary>
    public void Copy(string file, string folder)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(this[$"{folder}/{file}"])!);
        File.Copy(Path.Combine(Repository, file), this[$"{folder}/{file}"]);
    }

    /// <summary>Makes a git repository of the checkout's files as they are now, committed or not.</summary>
    public string Clone()
    {
        string listing = Run("git", "-C", Repository, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
        foreach (string file in listing.Split('\0').Where(file => File.Exists(Path.Combine(Repository, file))))
        {
            Copy(file, "clone");
        }
        Run("git", "init", "--initial-branch=main", "clone");
        Run("git", "-C", "clone", "add", "--all");
        Run("git", "-C", "clone", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "--message=Snapshot");
        return this["clone"];
    }

    /// <summary>Runs a command that must succeed, and returns its output.</summary>
    public string Run(string program, params string[] arguments) => Run(highestExitCode: 0, program, arguments);

    public string RunOnWindows(string program, params string[] arguments) => RunOnWindows(highestExitCode: 0, program, arguments);

    public string RunOnWindows(int highestExitCode, string program, params string[] arguments) => OperatingSystem.IsWindows()
        ? Run(highestExitCode, this[program], arguments)
        : Run(highestExitCode, Wine, [this[program], .. arguments]);

    public void Dispose()
    {
        // Git's objects are read-only, which stops Windows from deleting them. A link may lead out of the workspace.
        EnumerationOptions withoutLinks = new() { RecurseSubdirectories = true, AttributesToSkip = FileAttributes.ReparsePoint };
        foreach (string file in Directory.EnumerateFiles(Root, "*", withoutLinks))
        {
            File.SetAttributes(file, FileAttributes.Normal);
        }
        try
        {
            Directory.Delete(Root, recursive: true);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            // MSVC's helper processes outlive a build and hold its folder.
        }
    }

    private static async Task Collect(StreamReader reader, StringWriter text)
    {
        char[] buffer = new char[4096];
        for (int count; (count = await reader.ReadAsync(buffer)) > 0;)
        {
            text.Write(buffer, 0, count);
        }
    }

    private string Run(int highestExitCode, string program, string[] arguments)
    {
        using Process process = Process.Start(new ProcessStartInfo(program, arguments)
        {
            WorkingDirectory = Root,
            RedirectStandardOutput = true,
            RedirectStandardError = true,
            Environment = { ["QUATD_TIMEOUT"] = "180" },
        })!;
        using StringWriter output = new(), errors = new();
        Task[] reading = [Collect(process.StandardOutput, output), Collect(process.StandardError, errors)];
        if (!process.WaitForExit(s_timeOut))
        {
            process.Kill(entireProcessTree: true);
        }
        process.WaitForExit();
        // A compiler's helper process may outlive the command and hold its output open.
        Task.WaitAll(reading, TimeSpan.FromSeconds(10));
        Assert.True((uint)process.ExitCode <= highestExitCode, $"{program} {string.Join(' ', arguments)}\n{output}{errors}");
        return output.ToString().Trim();
    }
}
