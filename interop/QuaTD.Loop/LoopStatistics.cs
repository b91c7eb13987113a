using System.Runtime.InteropServices;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>A loop's totals since it first started, and figures over its recent frames.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly struct LoopStatistics
{
    // The members' order is gl_loop_statistics'.

    /// <summary>The frames that have run, rendered or not.</summary>
    public long Frames { get; }

    /// <summary>The updates that have run.</summary>
    public long Updates { get; }

    /// <summary>The frames that were skipped because the loop was over a frame late.</summary>
    public long DroppedFrames { get; }

    private readonly long _lost;

    /// <summary>Real time that was never simulated; see <see cref="GameLoop.MaxCatchUp"/>.</summary>
    public TimeSpan LostTime => Nanoseconds.ToTimeSpan(_lost);

    /// <summary>Frames a second, over the last second.</summary>
    public double FrameRate { get; }

    /// <summary>The time from one frame's start to the next.</summary>
    public Percentiles Interval { get; }

    /// <summary>The time that a frame's updates took.</summary>
    public Percentiles UpdateTime { get; }

    /// <summary>The time that rendering a frame took.</summary>
    public Percentiles RenderTime { get; }
}
