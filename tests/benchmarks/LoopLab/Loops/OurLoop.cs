using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;
using QuaTD.Loop;

namespace LoopLab.Loops;

[SuppressMessage("Design", "CA1001", Justification = "Stop disposes what Start creates.")]
internal abstract class OurLoop(string key, string name) : Contender(key, name)
{
    private TimeSpan _total;

    public override long Depicts => (long)(_total.TotalSeconds * Stopwatch.Frequency);

    protected GameLoop? Loop { get; private set; }

    public override void Start(Control owner, double rate, Action frame)
    {
        Loop = Create(owner);
        Loop.FrameRate = rate;
        Loop.Render += (_, time) =>
        {
            _total = time.Total;
            frame();
        };
        Loop.Start();
    }

    public override void Stop() => Loop?.Dispose();

    protected abstract GameLoop Create(Control owner);
}

/// <summary>It has no owner, and so no monitor to lock to when the rates happen to agree.</summary>
internal sealed class OurTimerLoop(string key, string name, LoopPrecision precision) : OurLoop(key, name)
{
    protected override GameLoop Create(Control owner) => new() { Precision = precision };
}

/// <summary>What a running loop says of its monitor.</summary>
internal sealed record LoopClaim(bool IsLocked, double RefreshRate, long MissedRefreshes)
{
    public override string ToString() => $"{(IsLocked ? "locked" : "not locked")}, {RefreshRate:F2} Hz, {MissedRefreshes} missed";
}

internal sealed class OurSyncedLoop() : OurLoop("synced", "Qua TD, SyncToDisplay")
{
    public override bool FollowsDisplay => true;

    public LoopClaim Claim => new(Loop!.IsSyncedToDisplay, Loop.RefreshRate, Loop.MissedRefreshes);

    protected override GameLoop Create(Control owner) => new(owner) { SyncToDisplay = true };
}
