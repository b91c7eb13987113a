using LoopLab.Display;
using LoopLab.Loops;
using LoopLab.Measuring;

namespace LoopLab.Check;

/// <summary>The promises of SyncToDisplay, held against blanks that are observed without the loop's help.</summary>
internal static class MonitorChecks
{
    public static IEnumerable<Finding> Run(ProbedForm form, Screen screen, string name, double seconds)
    {
        form.Invoke(() => form.Location = screen.WorkingArea.Location + ((screen.WorkingArea.Size - form.Size) / 2));
        if (DisplayTrial.OnMonitor(form, new OurSyncedLoop(), new Options { Seconds = seconds }) is not { Smoothness: var seen } trial)
        {
            return [new Finding(Verdict.Skip, $"{name}: the loop locks to it", "it reports no blanks, as is usual in a virtual machine or a remote session")];
        }
        double refreshMilliseconds = 1000 / trial.RefreshRate;
        return
        [
            Finding.Of(trial.Claim is { IsLocked: true }, $"{name}: the loop locks to it", $"blanks come at {trial.RefreshRate} Hz; the loop says {trial.Claim}"),
            Finding.AtMost(
                $"{name}: each refresh shows the next frame",
                $"{seen.Repeated} repeated and {seen.Skipped} skipped in {seen.Refreshes} refreshes:",
                100.0 * (seen.Repeated + seen.Skipped) / seen.Refreshes,
                0.5,
                "%"),
            Finding.AtMost($"{name}: motion is even", "animation error p99", seen.AnimationErrorP99Microseconds, 50, " µs"),
            // 0.4 of a refresh at 60 Hz, and 0.6 at 144 Hz.
            Finding.AtMost($"{name}: frames start late", "from start to blank", seen.LagRefreshes * refreshMilliseconds, Math.Max(0.4 * refreshMilliseconds, 4.2), " ms"),
            Finding.AtMost($"{name}: following it takes a few percent of a core", "CPU", trial.CpuPercent, 8, "%"),
        ];
    }
}
