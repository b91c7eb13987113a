using QuaTD.Art;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Board;

/// <summary>Gives the rules the player's orders to build, and says why when one is refused.</summary>
internal sealed class Builder(Game game, Toast toast)
{
    public Game Game => game;

    public void Build(Cell cell, TowerKind kind) => Report(game.Build(cell, kind));

    /// <summary>A wall passes over towers and rock without complaint.</summary>
    public void Build(Wall wall, TowerKind kind)
    {
        for (int i = 0; i < wall.Length; i++)
        {
            if (game.GetTowerAt(wall[i]) is null && game.Build(wall[i], kind) is not Refusal.NotGround and var refusal)
            {
                Report(refusal);
            }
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
