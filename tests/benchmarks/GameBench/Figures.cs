using System.Diagnostics;

namespace GameBench;

/// <summary>Takes and prints measurements.</summary>
internal static class Figures
{
    private const int Repeats = 7;

    public static void Print(string measure, string figure) => Console.WriteLine($"| {measure} | {figure} |");

    public static double[] Repeat(Func<double> measure) => [.. Enumerable.Range(0, Repeats).Select(_ => measure())];

    public static double Median(this IReadOnlyCollection<double> samples) => samples.Order().ElementAt(samples.Count / 2);

    public static string MedianAndFirst(this double[] milliseconds) => $"{milliseconds.Median():F1} ms; the first time {milliseconds[0]:F0} ms";

    public static string MedianAndSlowest(this IReadOnlyCollection<double> milliseconds) => $"{milliseconds.Median():F1} ms; at most {milliseconds.Max():F1} ms";

    public static double Milliseconds(Action action)
    {
        long start = Stopwatch.GetTimestamp();
        action();
        return Stopwatch.GetElapsedTime(start).TotalMilliseconds;
    }
}
