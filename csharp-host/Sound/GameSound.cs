using QuaTD.Simulation;
using QuaTD.Storage;

namespace QuaTD.Sound;

/// <summary>What each thing that happens sounds like.</summary>
internal sealed class GameSound(Func<Settings> settings)
{
    private const float WidestPan = 0.6f;

    private readonly Dictionary<(TowerKind Kind, Branch Branch), (Cue Shot, Cue Hit)> _weapons =
        (from kind in Enum.GetValues<TowerKind>() from branch in Enum.GetValues<Branch>() select (Kind: kind, Branch: branch))
        .ToDictionary(tower => tower, tower => CuesOf(Rules.GetStats(tower.Kind, tower.Branch == Branch.None ? 1 : Rules.TowerLevels, tower.Branch)));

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

    private Cue? CueOf(in GameEvent happened) => happened.Kind switch
    {
        GameEventKind.Shot => _weapons[(happened.Tower, happened.Branch)].Shot,
        GameEventKind.Hit => _weapons[(happened.Tower, happened.Branch)].Hit,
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

    // A tower sounds like what it does, so a new kind needs nothing here.
    private static (Cue Shot, Cue Hit) CuesOf(TowerStats stats) => stats switch
    {
        { SlowPercent: > 0 } => (Cue.ColdShot, Cue.Hit),
        { HitsGround: false } => (Cue.AirShot, stats.Splash > 0 ? Cue.Blast : Cue.Hit),
        { Splash: > 0 } => (Cue.HeavyShot, Cue.Blast),
        { IgnoresArmour: true } => (Cue.PiercingShot, Cue.Hit),
        _ => (Cue.Shot, Cue.Hit),
    };
}
