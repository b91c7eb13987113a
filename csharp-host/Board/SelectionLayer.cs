using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Board;

/// <summary>Draws the cursor, the selected tower's range, and the tower that is about to be built.</summary>
internal static class SelectionLayer
{
    public static void Draw(Stage stage, Ui ui, Game game, Selection selection)
    {
        if (selection.Tower is { } cell && game.GetTowerAt(cell) is { } tower)
        {
            DrawRange(stage, ui, cell, tower.Stats.Range, Palette.White);
            stage.Put(IconArt.Brackets, cell.Centre, Palette.Gold);
        }
        if (selection is { Wall: { } wall, Tool: { } kind })
        {
            DrawWall(stage, ui, game, wall, kind);
        }
        else if (selection.Cursor is { } cursor && cursor != selection.Tower)
        {
            stage.Put(IconArt.Brackets, cursor.Centre, Palette.White.Faded(0.8f));
        }
    }

    public static void DrawGhost(Stage stage, Ui ui, Game game, Cell cell, TowerKind kind, BuildPreview preview)
    {
        bool allowed = preview.Refusal == Refusal.None;
        DrawRange(stage, ui, cell, Rules.GetStats(kind, 1).Range, allowed ? Palette.White : Palette.Bad);
        TowerLayer.DrawGhost(stage, cell, kind, (allowed ? Palette.White : Palette.Bad).Faded(0.75f));

        if (!allowed)
        {
            stage.Put(IconArt.Cross, cell.Centre, Palette.White, cells: 0.7f);
            Label(stage, ui, cell, Rules.Explain(preview.Refusal), Palette.Bad.Lighter(0.3f));
        }
        else if (LengthOf(preview.Routes) - LengthOf(game.Routes) is > 0.05 and var gain)
        {
            Label(stage, ui, cell, Line.Of($"Route +{gain:0.0}"), Palette.Gold);
        }
    }

    private static void DrawWall(Stage stage, Ui ui, Game game, Wall wall, TowerKind kind)
    {
        int cost = 0;
        for (int i = 0; i < wall.Length; i++)
        {
            if (game.Map[wall[i].X, wall[i].Y] == Terrain.Ground && game.GetTowerAt(wall[i]) is null)
            {
                cost += Rules.GetStats(kind, 1).Cost;
                TowerLayer.DrawGhost(stage, wall[i], kind, (cost <= game.Status.Gold ? Palette.White : Palette.Bad).Faded(0.75f));
            }
        }
        if (cost > 0)
        {
            Label(stage, ui, wall[wall.Length - 1], Line.Of($"{cost} gold"), cost <= game.Status.Gold ? Palette.Gold : Palette.Bad.Lighter(0.3f));
        }
    }

    private static void Label(Stage stage, Ui ui, Cell cell, ReadOnlySpan<char> text, Color color)
    {
        Rectangle area = stage.Camera.AreaOf(cell), viewport = stage.Camera.Viewport;
        bool above = area.Top - ui.ToPixels(50) > viewport.Top;
        Point centre = new(ui.ToUnits(area.X + (area.Width / 2)), above ? ui.ToUnits(area.Top) - 26 : ui.ToUnits(area.Bottom) + 26);
        ui.Pill(text, centre, color, new Rectangle(0, 0, ui.ToUnits(viewport.Right), ui.Size.Height));
    }

    private static double LengthOf(ReadOnlySpan<Route> routes)
    {
        double length = 0;
        foreach (ref readonly Route route in routes)
        {
            length += route.Length;
        }
        return length;
    }

    private static void DrawRange(Stage stage, Ui ui, Cell cell, float range, Color color) => stage.Canvas.Circle(
        stage.Camera.PixelOf(cell.Centre), Stage.PixelsFor(stage.Camera, range), color.Faded(0.14f), color.Faded(0.8f), Math.Max(ui.ToPixels(2), 1));
}
