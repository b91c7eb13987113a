using LoopLab.Reporting;

namespace LoopLab.Check;

internal enum Verdict
{
    Pass,
    Fail,
    Skip,
}

/// <summary>One promise, and what this machine made of it.</summary>
internal sealed record Finding(Verdict Verdict, string Promise, string Seen)
{
    public static Finding Of(bool kept, string promise, string seen) => new(kept ? Verdict.Pass : Verdict.Fail, promise, seen);

    /// <summary>A figure that could not be measured fails.</summary>
    public static Finding AtMost(string promise, string figure, double value, double limit, string unit) =>
        Of(value <= limit, promise, $"{figure} {Report.Format(value)}{unit}, limit {Report.Format(limit)}{unit}");

    public override string ToString() => $"{Verdict.ToString().ToUpperInvariant()}  {Promise}: {Seen}";
}
