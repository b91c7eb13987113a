using System.Runtime.InteropServices;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>The time that an update simulates or a render shows.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly struct FrameTime
{
    // The layout is gl_frame's.
    private readonly long _delta;
    private readonly long _total;

    /// <summary>Creates a time, so that a test can call game code without a loop.</summary>
    /// <param name="delta">The <see cref="Delta"/>.</param>
    /// <param name="total">The <see cref="Total"/>.</param>
    /// <param name="index">The <see cref="Index"/>.</param>
    /// <param name="alpha">The <see cref="Alpha"/>.</param>
    /// <exception cref="ArgumentOutOfRangeException">A value is negative, a time is over 290 years, or alpha is over 1.</exception>
    public FrameTime(TimeSpan delta, TimeSpan total, long index = 0, double alpha = 1)
    {
        _delta = InNanoseconds(delta, nameof(delta));
        _total = InNanoseconds(total, nameof(total));
        Index = index >= 0 ? index : throw new ArgumentOutOfRangeException(nameof(index), index, "The index must not be negative.");
        DeltaSeconds = _delta / 1e9;
        Alpha = alpha is >= 0 and <= 1 ? alpha : throw new ArgumentOutOfRangeException(nameof(alpha), alpha, "Alpha must be 0 to 1.");
    }

    /// <summary>In an update, the game time to simulate. In a render, the real time since the previous frame.</summary>
    public TimeSpan Delta => Nanoseconds.ToTimeSpan(_delta);

    /// <summary>In an update, the game time after this step. In a render, the game time to show.</summary>
    public TimeSpan Total => Nanoseconds.ToTimeSpan(_total);

    /// <summary>The number of times that this event was raised before.</summary>
    public long Index { get; }

    /// <summary><see cref="Delta"/> in seconds, unrounded.</summary>
    public double DeltaSeconds { get; }

    /// <summary>In a render, 0 shows the previous update's state and 1 the latest. In an update, 1.</summary>
    public double Alpha { get; }

    private static long InNanoseconds(TimeSpan time, string argument) => time.TotalDays is >= 0 and <= 290 * 366
        ? Nanoseconds.From(time)
        : throw new ArgumentOutOfRangeException(argument, time, "The time must be zero to 290 years.");
}
