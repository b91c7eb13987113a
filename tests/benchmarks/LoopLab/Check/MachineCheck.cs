using System.Runtime.InteropServices;
using LoopLab.Reporting;
using QuaTD.Loop;

namespace LoopLab.Check;

/// <summary>Tells a user whether the loop keeps its promises on this machine, and writes a file for a bug report.</summary>
internal static class MachineCheck
{
    public const string Request = "Please leave the mouse and keyboard alone, and other programs idle.\nThe check moves the mouse once, to press this window's title bar.";

    private const string FileName = "QuaTD-check.txt";

    /// <summary>The seconds are shared among the measurements.</summary>
    public static Options Defaults { get; } = new() { Seconds = 50 };

    /// <summary>Returns the exit code: 1 where a promise was broken.</summary>
    public static int Run(Options options)
    {
        Console.WriteLine($"This takes about {options.Seconds + 10:F0} seconds.\n{Request}\n");
        List<string> lines = [.. Machine(options), ""];
        lines.ForEach(Console.WriteLine);
        List<Finding> findings = [];
        bool finished = false;
        using CheckForm form = new();
        form.RunDrivenBy(() =>
        {
            foreach (Finding finding in Checks(form, options.Seconds))
            {
                Console.WriteLine(finding);
                findings.Add(finding);
            }
            finished = true;
        });

        int Count(Verdict verdict) => findings.Count(finding => finding.Verdict == verdict);
        string summary = $"\n{Count(Verdict.Pass)} kept, {Count(Verdict.Fail)} broken, {Count(Verdict.Skip)} not measured.{(finished ? "" : " The check was cut short.")}";
        Console.WriteLine(summary);
        Save(Path.GetFullPath(Path.Combine(options.Output, FileName)), [.. lines, .. findings.Select(finding => finding.ToString()), summary]);
        if (Win32.OwnsConsole && !Console.IsOutputRedirected)
        {
            Console.WriteLine("Press Enter to close.");
            Console.ReadLine();
        }
        return finished && Count(Verdict.Fail) == 0 ? 0 : 1;
    }

    private static IEnumerable<Finding> Checks(CheckForm form, double seconds)
    {
        Finding loads = Loads();
        Screen[] screens = Screen.AllScreens;
        Func<IEnumerable<Finding>>[] checks = loads.Verdict == Verdict.Fail ? [] :
        [
            () => TimerChecks.Lateness(0.1 * seconds),
            () => TimerChecks.Pacing(form, 0.25 * seconds),
            () => TimerChecks.TitleBar(form),
            .. screens.Select((screen, index) => (Func<IEnumerable<Finding>>)(() =>
                MonitorChecks.Run(form, screen, $"Monitor {index + 1}", 0.5 * seconds / screens.Length))),
        ];
        return checks.SelectMany(check => check()).Prepend(loads);
    }

    private static Finding Loads()
    {
        const string Promise = "gameloop.dll loads";
        try
        {
            return Finding.Of(true, Promise, $"its clock has {GameClock.Frequency} ticks a second");
        }
        catch (Exception error) when (error is DllNotFoundException or BadImageFormatException or PlatformNotSupportedException)
        {
            // The message names a folder, and with it perhaps the user, so it stays out of the file.
            Console.Error.WriteLine(error.Message);
            return Finding.Of(false, Promise, error.GetType().Name);
        }
    }

    // No name, path or serial number.
    private static IEnumerable<string> Machine(Options options) =>
    [
        $"Qua TD {typeof(GameLoop).Assembly.GetName().Version!.ToString(3)}, as {RuntimeInformation.ProcessArchitecture} on {RuntimeInformation.OSArchitecture}",
        $"{Report.Machine(options)}; on battery: {SystemInformation.PowerStatus.PowerLineStatus == PowerLineStatus.Offline}; " +
            $"remote session: {SystemInformation.TerminalServerSession}{(options.StandIn is null ? "" : "; blanks from the stand-in")}",
        .. Screen.AllScreens.Select((screen, index) => $"Monitor {index + 1}: {screen.Bounds.Width} x {screen.Bounds.Height}{(screen.Primary ? ", primary" : "")}"),
    ];

    private static void Save(string path, string[] lines)
    {
        try
        {
            Directory.CreateDirectory(Path.GetDirectoryName(path)!);
            File.WriteAllLines(path, lines);
            Console.WriteLine($"To report a fault, attach {path}. It holds the lines above, and nothing personal.");
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            Console.Error.WriteLine($"{path} cannot be written: {error.Message} Copy the lines above instead, or name a folder with --out.");
        }
    }
}
