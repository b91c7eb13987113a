using System.Diagnostics;
using LoopLab.Measuring;

namespace LoopLab.Display;

/// <summary>When a monitor's blanks come, in Stopwatch ticks: at <paramref name="Blank"/> and every whole period from it.</summary>
internal readonly record struct Grid(double Blank, double Period)
{
    public double Rate => Stopwatch.Frequency / Period;

    /// <summary>Watches the blanks for half a second. Null where the monitor reports none.</summary>
    public static Grid? Observe(nint monitor)
    {
        List<long> times = [];
        // On a thread of its own, since the wait may never return.
        Thread watcher = new(() =>
        {
            using DxgiOutput? output = DxgiOutput.Of(monitor);
            for (long start = Stopwatch.GetTimestamp(); Stopwatch.GetElapsedTime(start).TotalSeconds < 0.5 && output?.WaitForBlank() == true;)
            {
                times.Add(Stopwatch.GetTimestamp());
            }
        })
        { IsBackground = true, Priority = ThreadPriority.Highest };
        watcher.Start();
        // A wait that returns at once gives far more reports than any monitor has blanks.
        return watcher.Join(TimeSpan.FromSeconds(2)) && times.Count is >= 8 and <= 600 ? Fit([.. times]) : null;
    }

    /// <summary>The number of the first blank after a time.</summary>
    public long NumberAfter(long time) => (long)Math.Floor((time - Blank) / Period) + 1;

    public double TimeOf(long number) => Blank + (number * Period);

    /// <summary>The grid through this blank and one observed some seconds later, whose period is that much more exact.</summary>
    public Grid Through(Grid later) => this with { Period = (later.Blank - Blank) / Math.Round(2 * (later.Blank - Blank) / (Period + later.Period)) };

    // Medians pass over late and missed reports. No report is early, so the earliest give the phase.
    private static Grid Fit(long[] times)
    {
        double rough = times.Zip(times.Skip(1), (a, b) => (double)(b - a)).Quantile(0.5);
        double period = times.Zip(times.Skip(times.Length / 2), (a, b) => (b - a) / Math.Round((b - a) / rough)).Quantile(0.5);
        long middle = times[times.Length / 2];
        return new Grid(middle + times.Select(time => Math.IEEERemainder(time - middle, period)).Quantile(0.1), period);
    }
}
