using System.Diagnostics;

namespace PixelBench;

internal static class Timing
{
    /// <summary>The milliseconds that one call takes, over at least 10 ms of calls.</summary>
    public static double Round(Action work)
    {
        long start = Stopwatch.GetTimestamp();
        int calls = 0;
        double elapsed;
        do
        {
            work();
            calls++;
            elapsed = Stopwatch.GetElapsedTime(start).TotalMilliseconds;
        }
        while (elapsed < 10);
        return elapsed / calls;
    }

    /// <summary>Each contender's median. They take turns, so that a change in the machine's load meets them all.</summary>
    public static double[] Medians(int rounds, params Func<double>[] contenders)
    {
        double[][] times = [.. Enumerable.Range(0, rounds).Select(_ => contenders.Select(round => round()).ToArray())];
        return [.. contenders.Select((_, i) => times.Select(round => round[i]).Order().ElementAt(rounds / 2))];
    }
}
