using QuaTD.Simulation;
using QuaTD.Storage;

namespace QuaTD.Sound;

/// <summary>What each thing that happens sounds like.</summary>
internal sealed class GameSound(Func<Settings> settings)
{
    private const float WidestPan = 0.6f;

    public Mixer Mixer { get; } = new(() => GainOf(settings()));

    public void Play(in GameEvent happened, Map map)
    {
        if (CueOf(happened) is { } cue)
        {
            Mixer.Play(cue, cue < Cue.Wave ? Math.Clamp((2 * happened.Position.X / map.Width) - 1, -1, 1) * WidestPan : 0);
        }
    }

    // The square makes equal steps of volume sound about equal.
    private static float GainOf(Settings settings) => settings.Muted ? 0 : settings.Volume * settings.Volume / 10_000f;

    private static Cue? CueOf(in GameEvent happened) => happened.Kind switch
    {
        // A tower sounds like what it does, so a new kind needs nothing here.
        GameEventKind.Shot => StatsOf(happened) switch
        {
            { SlowPercent: > 0 } => Cue.ColdShot,
            { HitsGround: false } => Cue.AirShot,
            { Splash: > 0 } => Cue.HeavyShot,
            { IgnoresArmour: true } => Cue.PiercingShot,
            _ => Cue.Shot,
        },
        GameEventKind.Hit => StatsOf(happened) is { Splash: > 0, SlowPercent: 0 } ? Cue.Blast : Cue.Hit,
        GameEventKind.Kill => Cue.Kill,
        GameEventKind.Split => Cue.Split,
        GameEventKind.Healed => Cue.Heal,
        GameEventKind.Leak => Cue.Leak,
        GameEventKind.Built => Cue.Build,
        GameEventKind.Upgraded => Cue.Upgrade,
        GameEventKind.Sold or GameEventKind.Undone => Cue.Sell,
        GameEventKind.WaveStarted => Cue.Wave,
        GameEventKind.Won => Cue.Win,
        GameEventKind.Lost => Cue.Loss,
        _ => null,
    };

    private static TowerStats StatsOf(in GameEvent shot) => Rules.GetStats(shot.Tower, shot.Amount, shot.Branch);
}
