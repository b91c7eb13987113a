namespace QuaTD.Sound;

/// <summary>A sound of the game. Those before <see cref="Build"/> are battle sounds, which never take a voice from the rest.</summary>
internal enum Cue
{
    Shot,
    HeavyShot,
    ColdShot,
    PiercingShot,
    AirShot,
    Hit,
    Blast,
    Kill,
    Split,
    Heal,
    Build,
    Upgrade,
    Sell,
    Leak,
    Wave,
    Win,
    Loss,
}
