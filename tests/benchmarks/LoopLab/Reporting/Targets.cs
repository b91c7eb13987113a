using LoopLab.Measuring;

namespace LoopLab.Reporting;

/// <summary>A figure of ours and the most that it may be. Either is NaN where it was not measured or does not apply.</summary>
internal sealed record Target(string Name, double Ours, double Limit)
{
    public bool Applies => !double.IsNaN(Ours) && !double.IsNaN(Limit);

    public override string ToString() =>
        Applies ? $"{Report.Format(Ours)} against {Report.Format(Limit)}: {(Ours <= Limit ? "met" : "**missed**")}" : "–";
}

/// <summary>What we hold ourselves to, each against a peer in the same run.</summary>
internal static class Targets
{
    public static string Table(double[] rates, Func<double, IEnumerable<Target>> at)
    {
        string[] rows = [.. rates.SelectMany(at).GroupBy(target => target.Name)
            .Where(row => row.Any(target => target.Applies))
            .Select(row => $"| {row.Key} | {string.Join(" | ", row)} |\n")];
        return rows.Length == 0 ? "" : $"\n| Target | {string.Join(" Hz | ", rates)} Hz |\n|---|{string.Concat(rates.Select(_ => "---|"))}\n{string.Concat(rows)}";
    }

    /// <summary>They hold for empty frames.</summary>
    public static IEnumerable<Target> ForTimerPacing(Report report, double rate)
    {
        double Cpu(string loop) => report.Median(loop, rate, trial => trial.CpuPercent);
        double Error(string loop) => report.Median(loop, rate, trial => trial.ErrorP99Microseconds);
        double Delay(string loop) => report.Median(loop, rate, trial => trial.MessageDelayP50Microseconds);
        if (report.Options.Work > 0)
        {
            return [];
        }
        return report.Options.Busy
            ? [new("Error p99, µs: the timer alone", Error("balanced"), Error("timer"))]
            :
            [
                new("CPU %: half of MonoGame's method", Cpu("balanced"), Cpu("monogame") / 2),
                new("Error p99, µs: 1/8 of the timer alone", Error("balanced"), Error("timer") / 8),
                new("Message delay, µs: 1/8 of both", Delay("balanced"), Math.Min(Delay("monogame"), Delay("timer")) / 8),
                new("Exact, error p99, µs: MonoGame's method, or 20", Error("exact"), Math.Max(Error("monogame"), 20)),
                new("Exact, CPU %: MonoGame's method", Cpu("exact"), Cpu("monogame")),
                new("Power saver, CPU %: the timer alone + 0.5", Cpu("saver"), Cpu("timer") + 0.5),
                new("Bytes a frame: 0", report.Median("balanced", rate, trial => trial.BytesPerFrame), 0),
            ];
    }
}
