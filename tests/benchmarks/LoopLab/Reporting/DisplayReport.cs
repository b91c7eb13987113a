using LoopLab.Display;
using LoopLab.Measuring;

namespace LoopLab.Reporting;

/// <summary>The trials of the display benchmark, and the targets that they meet or miss.</summary>
internal sealed class DisplayReport(Options options, IReadOnlyList<DisplayTrial> trials)
{
    private const string Ours = "synced", AtEachBlank = "blank", MonoGame = "monogame";

    private double[] Rates => [.. trials.Select(trial => trial.RefreshRate).Distinct()];

    public void Write() => Report.Save(options, "display", Table() + Targets.Table(Rates, TargetsAt), trials);

    private IEnumerable<DisplayTrial> Of(string loop, double rate) => trials.Where(trial => trial.Loop == loop && trial.RefreshRate == rate);

    // Faults are rare, so they are counted over all the runs.
    private double FaultsPerThousand(string loop, double rate) =>
        1000.0 * Of(loop, rate).Sum(trial => trial.Smoothness.Repeated + trial.Smoothness.Skipped) / Of(loop, rate).Sum(trial => trial.Smoothness.Refreshes);

    private string Table()
    {
        List<string> lines =
        [
            $"{Report.Machine(options)}; {(options.StandIn is null ? "the monitor's own blanks" : "blanks from the stand-in")}; " +
            $"frames take {(options.Work > 0 ? $"{options.Work:P0} of the period" : "1 ms")}{(options.Uneven ? " on average" : "")}. " +
            $"{options.Repeats} runs of {options.Seconds} s: counts are their sums, the rest their medians and ranges.",
        ];
        foreach (double rate in Rates)
        {
            lines.Add($"\n| {rate} Hz | Refreshes | Repeated | Skipped | Animation error p99, µs | Start to blank, refreshes | CPU % beyond the frames |");
            lines.Add("|---|--:|--:|--:|--:|--:|--:|");
            lines.AddRange(options.Loops.Select(loop =>
            {
                Smoothness[] runs = [.. Of(loop.Key, rate).Select(trial => trial.Smoothness)];
                return $"| {loop.Name} | {runs.Sum(run => run.Refreshes)} | {runs.Sum(run => run.Repeated)} | {runs.Sum(run => run.Skipped)} " +
                    $"| {Report.Spread(runs.Select(run => run.AnimationErrorP99Microseconds))} | {Report.Spread(runs.Select(run => run.LagRefreshes))} " +
                    $"| {Report.Spread(Of(loop.Key, rate).Select(trial => options.Busy ? double.NaN : trial.CpuPercent))} |";
            }));
        }
        return string.Join('\n', lines) + '\n';
    }

    private IEnumerable<Target> TargetsAt(double rate)
    {
        double Median(string loop, Func<DisplayTrial, double> figure) => Of(loop, rate).Select(figure).Quantile(0.5);
        double Cpu(string loop) => Median(loop, trial => trial.CpuPercent);
        if (options.Work > 0)
        {
            return [];
        }
        // On a busy machine the loop gives up lag for smoothness, and CPU cannot be told from the load.
        return options.Busy
            ? [new("Repeated or skipped, in 1,000: a frame at each blank + 5", FaultsPerThousand(Ours, rate), FaultsPerThousand(AtEachBlank, rate) + 5)]
            :
            [
                new("Repeated or skipped, in 1,000: 5", FaultsPerThousand(Ours, rate), 5),
                new("Animation error p99, µs: 50", Median(Ours, trial => trial.Smoothness.AnimationErrorP99Microseconds), 50),
                new("Start to blank, refreshes: 0.4, or 0.6 from 144 Hz", Median(Ours, trial => trial.Smoothness.LagRefreshes), Math.Round(rate) < 144 ? 0.4 : 0.6),
                new("CPU %: a frame at each blank", Cpu(Ours), Cpu(AtEachBlank)),
                new("CPU % from 144 Hz: a quarter of MonoGame's method", Cpu(Ours), Math.Round(rate) < 144 ? double.NaN : Cpu(MonoGame) / 4),
            ];
    }
}
