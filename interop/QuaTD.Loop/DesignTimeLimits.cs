using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>The DLL's limits, for a designer, which cannot load it. A test holds the two together.</summary>
internal static class DesignTimeLimits
{
    private const string Rates = "0.1 to 1000, or Infinity";

    /// <summary>Only <paramref name="property"/> has changed, so any fault is its own.</summary>
    public static void Check(Settings settings, string property)
    {
        string? allowed = settings switch
        {
            { FrameRate: not ((>= 0.1 and <= 1000) or double.PositiveInfinity) } => Rates,
            { BackgroundFrameRate: not ((>= 0.1 and <= 1000) or double.PositiveInfinity) } => Rates,
            { UpdateRate: not ((>= 0.1 and <= 10_000) or 0) } => "0.1 to 10000, or 0",
            { TimeScale: not (>= 0 and <= 1000) } => "0 to 1000",
            { MaxCatchUp: < 0 or > 3_600_000_000_000 } => "zero to an hour",
            { Precision: < LoopPrecision.Balanced or > LoopPrecision.Exact } => "one of the listed values",
            { UpdateOrder: not (UpdateOrder.BeforeRender or UpdateOrder.AfterRender) } => "one of the listed values",
            _ => null,
        };
        if (allowed is not null)
        {
            throw new ArgumentOutOfRangeException(property, $"{property} must be {allowed}.");
        }
    }
}
