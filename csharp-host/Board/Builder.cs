using QuaTD.Art;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Board;

/// <summary>Gives the rules the player's orders to build and to undo, and says why when one is refused.</summary>
internal sealed class Builder(Game game, Toast toast)
{
    // The rules undo one tower at a time. These are the stretches of their history that the player made in one stroke.
    private readonly Stack<(int Start, int End)> _walls = new();
    private (long Tick, int Wave) _wallsBuiltAt;

    public Game Game => game;

    public void Build(Cell cell, TowerKind kind) => Report(game.Build(cell, kind));

    /// <summary>A wall passes over towers and rock without complaint. Its stroke began at <paramref name="undoCount"/>.</summary>
    public void Build(Wall wall, TowerKind kind, int undoCount)
    {
        ForgetWallsPastUndo();
        int start = Math.Min(undoCount, game.Status.UndoCount);
        for (int i = 0; i < wall.Length; i++)
        {
            if (game.GetTowerAt(wall[i]) is null && game.Build(wall[i], kind) is not Refusal.NotGround and var refusal)
            {
                Report(refusal);
            }
        }
        if (game.Status.UndoCount > start)
        {
            _walls.Push((start, game.Status.UndoCount));
        }
    }

    /// <summary>Takes back the latest order, or the whole of the latest wall.</summary>
    public void Undo()
    {
        ForgetWallsPastUndo();
        int count = game.Status.UndoCount;
        int start = _walls.TryPeek(out (int Start, int End) wall) && wall.End == count ? _walls.Pop().Start : count - 1;
        for (; count > start; count--)
        {
            Report(game.Undo());
        }
    }

    private void ForgetWallsPastUndo()
    {
        (long, int) now = (game.Status.Tick, game.Status.Wave);
        if (now != _wallsBuiltAt)
        {
            _wallsBuiltAt = now;
            _walls.Clear();
        }
    }

    private void Report(Refusal refusal)
    {
        if (refusal != Refusal.None)
        {
            toast.Show(Rules.Explain(refusal), Palette.Bad);
        }
    }
}
