using System.Runtime.InteropServices;

namespace QuaTD.Simulation;

/// <summary>The figures of a game at one moment.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly record struct GameStatus
{
    /// <summary>Gets the ticks played.</summary>
    public long Tick { get; }

    /// <summary>Gets the score.</summary>
    public long Score { get; }

    /// <summary>Gets the number that decides the waves.</summary>
    public ulong Seed { get; }

    /// <summary>Gets the gold in hand.</summary>
    public int Gold { get; }

    /// <summary>Gets the lives left.</summary>
    public int Lives { get; }

    /// <summary>Gets whether the game has ended, and how.</summary>
    public Outcome Outcome { get; }

    /// <summary>Gets the difficulty.</summary>
    public Difficulty Difficulty { get; }

    /// <summary>Gets the latest wave to start; 0 before the first.</summary>
    public int Wave { get; }

    /// <summary>Gets the number of waves to survive for a win.</summary>
    public int WaveCount { get; }

    /// <summary>Gets the ticks until the next wave starts by itself; 0 while no countdown runs.</summary>
    public int NextWaveTicks { get; }

    /// <summary>Gets the bonus for calling the next wave now.</summary>
    public int EarlyCallGold { get; }

    /// <summary>Gets what <see cref="Game.CallWave"/> would answer.</summary>
    public Refusal CallRefusal { get; }

    /// <summary>Gets how long a sale begun now would take.</summary>
    public int SaleTicks { get; }

    /// <summary>Gets the number of creeps killed.</summary>
    public int Kills { get; }

    /// <summary>Gets the number of creeps that reached an exit.</summary>
    public int Leaks { get; }

    /// <summary>Gets a number that changes whenever a cell opens or closes, and at each undo.</summary>
    public int MazeRevision { get; }

    /// <summary>Gets whether stepping changes nothing until the next command.</summary>
    public bool IsIdle => IsIdleFlag != 0;

    private int IsIdleFlag { get; }

    /// <summary>Gets the number of creeps on the field.</summary>
    public int CreepCount { get; }

    /// <summary>Gets whether some creeps of the latest wave have yet to enter.</summary>
    public bool IsWaveEntering => IsWaveEnteringFlag != 0;

    private int IsWaveEnteringFlag { get; }

    /// <summary>Gets whether the game has gone on after its win.</summary>
    public bool IsEndless => IsEndlessFlag != 0;

    private int IsEndlessFlag { get; }

    /// <summary>Gets <see cref="WaveCount"/>, or <see cref="Rules.MaxWave"/> in endless play.</summary>
    public int LastWave { get; }

    /// <summary>Gets 0 until the win; then 1, or 2 with half the lives left, or 3 with all of them.</summary>
    public int Stars { get; }

    /// <summary>Gets <see cref="Rules.ScoreScale"/>, or 1 for a game begun in release 0.1.0.</summary>
    public int ScoreScale { get; }

    /// <summary>Gets the number of commands that <see cref="Game.Undo"/> can take back.</summary>
    public int UndoCount { get; }
}
