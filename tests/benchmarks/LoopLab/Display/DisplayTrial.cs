using System.Diagnostics;
using LoopLab.Loops;
using LoopLab.Measuring;

namespace LoopLab.Display;

/// <summary>One run of one loop, held against the monitor's blanks.</summary>
/// <param name="CpuPercent">Beyond the frames' own work.</param>
internal sealed record DisplayTrial(string Loop, double RefreshRate, Smoothness Smoothness, double CpuPercent, LoopClaim? Claim)
{
    public const double FrameSeconds = 0.001;

    /// <param name="grid">The blanks, as known before the run.</param>
    /// <param name="refine">Gives the blanks as known after it.</param>
    public static DisplayTrial Run(ProbedForm form, Contender loop, Grid grid, Func<Grid> refine, Options options)
    {
        // What a program would ask for: nobody types 59.94.
        double rate = Math.Round(grid.Rate);
        Workload work = new(rate, options.Work > 0 ? options.Work : FrameSeconds * rate, options.Uneven);
        TimedFrame[] log = new TimedFrame[(int)(2 * rate * (options.Seconds + options.WarmUpSeconds + 10))];
        int count = 0;
        GC.Collect();
        form.StartLoop(loop, rate, () =>
        {
            (long start, long depicts) = (Stopwatch.GetTimestamp(), loop.Depicts);
            work.Run();
            if (count < log.Length)
            {
                log[count] = new TimedFrame(start, Stopwatch.GetTimestamp(), depicts);
                Volatile.Write(ref count, count + 1);
            }
        });
        Thread.Sleep(TimeSpan.FromSeconds(options.WarmUpSeconds));

        CpuMeter cpu = new();
        (int first, long began) = (Volatile.Read(ref count), Stopwatch.GetTimestamp());
        Thread.Sleep(TimeSpan.FromSeconds(options.Seconds));
        (int end, long elapsed) = (Volatile.Read(ref count), Stopwatch.GetTimestamp() - began);
        double cpuPercent = cpu.Percent();
        LoopClaim? claim = form.Invoke(() => (loop as OurSyncedLoop)?.Claim);
        form.StopLoop();

        TimedFrame[] frames = log[first..end];
        double workPercent = 100.0 * frames.Sum(frame => frame.End - frame.Start) / elapsed;
        // Reading the meter disturbs the machine, so the frames just after it are left out.
        return new DisplayTrial(loop.Key, Math.Round(grid.Rate, 2), Smoothness.Of([.. frames.Skip(2)], refine()), cpuPercent - workPercent, claim);
    }

    /// <summary>On the monitor that the form is on. Null where it reports no blanks.</summary>
    public static DisplayTrial? OnMonitor(ProbedForm form, Contender loop, Options options)
    {
        nint monitor = form.Invoke(() => Win32.MonitorOf(form));
        return Grid.Observe(monitor) is { } grid
            ? Run(form, loop, grid, () => Grid.Observe(monitor) is { } later ? grid.Through(later) : grid, options)
            : null;
    }

    public static DisplayTrial OnStandIn(ProbedForm form, Contender loop, StandIn standIn, double rate, Options options)
    {
        // At any phase, or the loops that run free would always start at the same one.
        long blank = Stopwatch.GetTimestamp() + Random.Shared.NextInt64(Stopwatch.Frequency);
        standIn.SetGrid(rate, (long)((Int128)blank * 1_000_000_000 / Stopwatch.Frequency));
        Grid grid = new(blank, Stopwatch.Frequency / rate);
        return Run(form, loop, grid, () => grid, options);
    }
}
