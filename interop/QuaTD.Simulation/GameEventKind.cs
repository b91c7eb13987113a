namespace QuaTD.Simulation;

/// <summary>What happened, and so what the members of a <see cref="GameEvent"/> mean.</summary>
public enum GameEventKind
{
    /// <summary>A tower fired at a creep. The position is the tower's and the amount is its level.</summary>
    Shot,

    /// <summary>A tower's shot landed. The amount is the tower's level.</summary>
    Hit,

    /// <summary>A tower killed a creep. The position is the creep's and the amount is the bounty.</summary>
    Kill,

    /// <summary>A creep reached an exit. The amount is the lives lost.</summary>
    Leak,

    /// <summary>A tower was built. The amount is the gold spent.</summary>
    Built,

    /// <summary>A tower was upgraded. The amount is the gold spent.</summary>
    Upgraded,

    /// <summary>A sold tower has gone. The amount is the refund.</summary>
    Sold,

    /// <summary>A wave started, and none of its creeps has entered yet. The amount is its number.</summary>
    WaveStarted,

    /// <summary>A wave's start paid gold. The amount includes any bonus for an early call.</summary>
    WavePaid,

    /// <summary>The game was won.</summary>
    Won,

    /// <summary>The game was lost.</summary>
    Lost,

    /// <summary>A killed creep left children. The amount is their number.</summary>
    Split,

    /// <summary>A healer healed the creeps near it. The position is the healer's and the amount is the health given.</summary>
    Healed,

    /// <summary>A command was taken back. The position is its cell's and the amount is the change in gold, up or down.</summary>
    Undone,

    /// <summary>A creep began to run a forced detour; see <see cref="Creep.IsTurnedBack"/>.</summary>
    TurnedBack,
}
