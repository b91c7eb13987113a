using System.Diagnostics;
using LoopLab.Loops;
using LoopLab.Measuring;

namespace LoopLab.Check;

/// <summary>The promises that hold without a monitor.</summary>
internal static class TimerChecks
{
    private const double Rate = 60;

    public static IEnumerable<Finding> Lateness(double seconds)
    {
        const string Promise = "Windows' timer is precise enough";
        nint timer = Win32.CreateHighResolutionTimer();
        if (timer == 0)
        {
            return [Finding.Of(false, Promise, "it has no high-resolution timer, which came with Windows 10 version 1803")];
        }
        List<double> late = [];
        for (Stopwatch elapsed = Stopwatch.StartNew(); elapsed.Elapsed.TotalSeconds < seconds;)
        {
            (TimeSpan wait, long start) = (TimeSpan.FromMilliseconds(3 + (10 * Random.Shared.NextDouble())), Stopwatch.GetTimestamp());
            Win32.SetWaitableTimer(timer, -wait.Ticks, 0, 0, 0, false);
            _ = Win32.WaitForSingleObject(timer, Win32.Infinite);
            late.Add((Stopwatch.GetElapsedTime(start) - wait).TotalMilliseconds);
        }
        Win32.CloseHandle(timer);
        // The loop spins for at most 2 ms to make up for it.
        return [Finding.AtMost(Promise, $"late by {late.Quantile(0.5):F2} ms as a rule and {late.Max():F2} ms at worst; p95", late.Quantile(0.95), 2, " ms")];
    }

    public static IEnumerable<Finding> Pacing(ProbedForm form, double seconds)
    {
        Trial trial = Trial.Run(form, Contender.OnTimers[0], Rate, new Options { Seconds = seconds });
        return
        [
            Finding.Of(Math.Abs(trial.Rate - Rate) <= Rate / 200, "The loop keeps its rate", $"{trial.Rate:F2} frames a second for {Rate}, limit 0.5% off"),
            Finding.AtMost("Frames are evenly spaced", "interval error p99", trial.ErrorP99Microseconds, 1000, " µs"),
            Finding.AtMost("It takes a few percent of a core", "CPU", trial.CpuPercent, 8, "%"),
            Finding.AtMost("It answers input while it waits", "message delay", trial.MessageDelayP50Microseconds, 1000, " µs"),
            Finding.AtMost("It goes on under a message box", "frames lost", 100 - trial.KeptUnderMessageBoxPercent, 10, "%"),
        ];
    }

    public static IEnumerable<Finding> TitleBar(CheckForm form)
    {
        const string Promise = "It goes on while the title bar is held";
        form.StartLoop(Contender.OnTimers[0], Rate, () => { });
        Thread.Sleep(500);
        (long first, long start) = (form.FrameTimes.Count, Stopwatch.GetTimestamp());
        bool pressed = form.HoldTitleBar(TimeSpan.FromSeconds(1.5));
        long[] times = [start, .. form.FrameTimes.Between(first, form.FrameTimes.Count), Stopwatch.GetTimestamp()];
        form.StopLoop();
        // The stall that Windows is known for lasts half a second.
        return [pressed
            ? Finding.AtMost(Promise, "longest gap", Figures.Intervals(times).Max() / 1000, 100, " ms")
            : new Finding(Verdict.Skip, Promise, "the press did not reach the window")];
    }
}
