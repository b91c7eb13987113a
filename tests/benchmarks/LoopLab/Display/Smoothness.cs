using System.Diagnostics;
using LoopLab.Measuring;

namespace LoopLab.Display;

/// <summary>A frame's start and end, and the moment that it depicts, in Stopwatch ticks.</summary>
internal readonly record struct TimedFrame(long Start, long End, long Depicts);

/// <summary>What a monitor makes of some frames. Each blank shows the last frame that ended before it.</summary>
/// <param name="Refreshes">From the first frame shown to the last.</param>
/// <param name="Repeated">Refreshes that showed no new frame.</param>
/// <param name="Skipped">Frames that were never shown.</param>
/// <param name="AnimationErrorP99Microseconds">From one shown frame to the next: the step in what they depict, less the step in when they appear.</param>
/// <param name="LagRefreshes">From a frame's start to its blank, the median.</param>
internal sealed record Smoothness(long Refreshes, long Repeated, long Skipped, double AnimationErrorP99Microseconds, double LagRefreshes)
{
    public static Smoothness Of(IReadOnlyList<TimedFrame> frames, Grid grid)
    {
        (long Blank, TimedFrame Frame)[] shown = [.. frames.GroupBy(frame => grid.NumberAfter(frame.End)).Select(group => (group.Key, group.Last()))];
        long refreshes = shown.Length == 0 ? 0 : shown[^1].Blank - shown[0].Blank + 1;
        IEnumerable<double> errors = shown.Zip(shown.Skip(1), (a, b) => Math.Abs(b.Frame.Depicts - a.Frame.Depicts - ((b.Blank - a.Blank) * grid.Period)));
        return new Smoothness(
            refreshes,
            refreshes - shown.Length,
            frames.Count - shown.Length,
            errors.Quantile(0.99) * 1e6 / Stopwatch.Frequency,
            shown.Select(each => (grid.TimeOf(each.Blank) - each.Frame.Start) / grid.Period).Quantile(0.5));
    }
}
