using System.Diagnostics;
using System.Globalization;
using System.Runtime.InteropServices;

namespace LoopLab.Measuring;

/// <summary>
/// The CPU time of all this program's threads, and under Wine that of wineserver too. The usual process
/// times will not do: they are counted in ticks as long as a frame.
/// </summary>
internal sealed class CpuMeter
{
    private const int LongestLinuxName = 15;

    private static readonly Lazy<string[]> s_linuxProcesses = new(FindLinuxProcesses);
    private static readonly Lazy<double> s_cyclesPerSecond = new(MeasureCyclesPerSecond);

    private readonly Dictionary<string, double> _before = ReadSeconds();
    private readonly long _start = Stopwatch.GetTimestamp();

    public static bool UnderWine { get; } = NativeLibrary.TryGetExport(NativeLibrary.Load("ntdll.dll"), "wine_get_version", out _);

    /// <summary>Of one core, since the meter was created.</summary>
    public double Percent()
    {
        double elapsed = Stopwatch.GetElapsedTime(_start).TotalSeconds;
        return 100 * ReadSeconds().Sum(thread => thread.Value - _before.GetValueOrDefault(thread.Key)) / elapsed;
    }

    private static Dictionary<string, double> ReadSeconds()
    {
        if (!UnderWine)
        {
            double cyclesPerSecond = s_cyclesPerSecond.Value;
            Win32.QueryProcessCycleTime(-1, out ulong cycles);
            return new() { ["process"] = cycles / cyclesPerSecond };
        }
        return s_linuxProcesses.Value
            .SelectMany(process => Directory.GetDirectories(Path.Combine(process, "task")))
            .Select(thread => (thread, text: ReadOrEmpty(thread, "schedstat")))
            .Where(each => each.text.Length > 0)
            .ToDictionary(each => each.thread, each => double.Parse(each.text.Split(' ')[0], CultureInfo.InvariantCulture) / 1e9);
    }

    private static string[] FindLinuxProcesses()
    {
        string prefix = $"WINEPREFIX={Environment.GetEnvironmentVariable("WINEPREFIX")}\0";
        string[] all = [.. Directory.GetDirectories(@"Z:\proc").Where(folder => char.IsAsciiDigit(Path.GetFileName(folder)[0]))];
        string Named(string name) => all.Single(process =>
            ReadOrEmpty(process, "comm").StartsWith(name, StringComparison.Ordinal) &&
            ReadOrEmpty(process, "environ").Contains(prefix, StringComparison.Ordinal));
        return [Named(new string([.. Path.GetFileName(Environment.ProcessPath)!.Take(LongestLinuxName)])), Named("wineserver")];
    }

    // Processes and threads may end at any moment.
    private static string ReadOrEmpty(string folder, string file)
    {
        try
        {
            return File.ReadAllText(Path.Combine(folder, file));
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return "";
        }
    }

    // The best of a few spins, since the thread may be interrupted during any one.
    private static double MeasureCyclesPerSecond() => Enumerable.Range(0, 10).Max(_ =>
    {
        Win32.QueryThreadCycleTime(-2, out ulong before);
        Workload.Spin(0.01);
        Win32.QueryThreadCycleTime(-2, out ulong after);
        return (after - before) / 0.01;
    });
}
