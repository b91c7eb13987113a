using System.Diagnostics;
using QuaTD.Loop;

namespace LoopLab.Loops;

/// <summary>One way to get frames. <see cref="Start"/> and <see cref="Stop"/> run on the UI thread.</summary>
internal abstract class Contender(string key, string name)
{
    public static IReadOnlyList<Contender> OnTimers { get; } =
    [
        new OurTimerLoop("balanced", "Qua TD, balanced", LoopPrecision.Balanced),
        new OurTimerLoop("exact", "Qua TD, exact", LoopPrecision.Exact),
        new OurTimerLoop("saver", "Qua TD, power saver", LoopPrecision.PowerSaver),
        new MonoGameMethod(),
        new SdlDelayPrecise(),
        new TimerAlone(),
        new DunlopThrottle(),
        new UnpacedIdle(),
        new DoEventsLoop(),
        new FormsTimer(),
        new ThreadedTimer(),
    ];

    public static IReadOnlyList<Contender> OnDisplay { get; } =
    [
        new OurSyncedLoop(),
        new FrameAtEachBlank(),
        new OurTimerLoop("free", "Free-running timer", LoopPrecision.Balanced),
        OnTimers.OfType<MonoGameMethod>().Single(),
    ];

    public static IReadOnlyList<Contender> All { get; } = [.. OnDisplay.Union(OnTimers)];

    /// <summary>Its name on the command line.</summary>
    public string Key => key;

    public string Name => name;

    public virtual bool IsPaced => true;

    /// <summary>Whether it takes the monitor's rate, and the given one only for want of that.</summary>
    public virtual bool FollowsDisplay => false;

    /// <summary>Read as a frame starts: the moment that it should depict, in Stopwatch ticks from any origin.</summary>
    public virtual long Depicts => Stopwatch.GetTimestamp();

    /// <summary>May keep the thread until <see cref="Stop"/>.</summary>
    public abstract void Start(Control owner, double rate, Action frame);

    public abstract void Stop();

    public override string ToString() => name;
}
