namespace QuaTD.Simulation;

/// <summary>Why the rules forbid a move. <see cref="Rules.Explain"/> words it for the player.</summary>
public enum Refusal
{
    /// <summary>The move is allowed.</summary>
    None,

    /// <summary>The game has ended.</summary>
    GameOver,

    /// <summary>The cell is not on the map.</summary>
    OutsideMap,

    /// <summary>The cell is not open ground.</summary>
    NotGround,

    /// <summary>A tower stands on the cell, and the new one cannot be built over it.</summary>
    Occupied,

    /// <summary>A walker is on the cell.</summary>
    CreepInTheWay,

    /// <summary>A spawn would have no route.</summary>
    SealsSpawn,

    /// <summary>A walker would have no route.</summary>
    TrapsCreep,

    /// <summary>The player cannot pay.</summary>
    NotEnoughGold,

    /// <summary>No tower stands on the cell.</summary>
    NoTower,

    /// <summary>The tower has no further level.</summary>
    TopLevel,

    /// <summary>The tower is being sold.</summary>
    BeingSold,

    /// <summary>The present wave has not all entered.</summary>
    WaveEntering,

    /// <summary>The last wave has started.</summary>
    NoMoreWaves,

    /// <summary>The final upgrade needs a <see cref="Branch"/>.</summary>
    NeedsBranch,

    /// <summary>Nothing has been built, upgraded or sold since the game last ran.</summary>
    NothingToUndo,

    /// <summary>Only a won game can go on without end.</summary>
    NotWon,
}
