using System.Numerics;
using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Board;

/// <summary>Draws the cursor and what it points at, the selected tower's range, and what is about to be built.</summary>
internal static class SelectionLayer
{
    public static void Draw(Stage stage, Ui ui, Game game, Selection selection)
    {
        if (selection.Tower is { } cell && game.GetTowerAt(cell) is { } tower)
        {
            DrawRange(stage, ui, cell.Centre, tower.Range, Palette.White);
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

    public static void DrawCreepUnderCursor(Stage stage, Ui ui, Game game, Selection selection, float alpha)
    {
        if (selection is not { Cursor: { } cursor, Wall: null })
        {
            return;
        }
        Camera camera = stage.Camera;
        Vector2 place = ui.Mouse is { } mouse && camera.CellAt(mouse) == cursor ? camera.PositionAt(mouse) : cursor.Centre;
        if (CreepLayer.CreepAt(camera, game, place, alpha) is { } creep)
        {
            if (Rules.GetStats(creep.Kind).HealRange is > 0 and var reach)
            {
                DrawRange(stage, ui, creep.PositionAt(alpha), reach, CreepArt.ColorOf(creep.Kind));
            }
            Point centre = camera.PixelOf(creep.PositionAt(alpha));
            int radius = Stage.PixelsFor(camera, CreepLayer.BubbleSize(camera, creep.Kind) / 2);
            stage.Canvas.Circle(centre, radius, Palette.Clear, Palette.White, Math.Max(ui.ToPixels(2), 1));
            // Below it, since the label of a tower in hand is above.
            ReadOnlySpan<char> text = Line.Of($"{Rules.NameOf(creep.Kind)} · {creep.Health} / {creep.MaxHealth} HP");
            Label(stage, ui, Rectangle.Inflate(new Rectangle(centre, Size.Empty), radius, radius), text, Palette.Text, above: false);
        }
    }

    public static void DrawGhost(Stage stage, Ui ui, Game game, Cell cell, TowerKind kind, BuildPreview preview)
    {
        bool allowed = preview.Refusal == Refusal.None;
        DrawRange(stage, ui, cell.Centre, Rules.GetStats(kind, 1).Range, allowed ? Palette.White : Palette.Bad);
        TowerLayer.DrawGhost(stage, cell, kind, (allowed ? Palette.White : Palette.Bad).Faded(0.75f));

        if (!allowed)
        {
            stage.Put(IconArt.Cross, cell.Centre, Palette.White, cells: 0.7f);
            Label(stage, ui, cell, Rules.Explain(preview.Refusal), Palette.Bad.Lighter(0.3f));
        }
        else if (preview.Replaces)
        {
            Label(stage, ui, cell, Line.Of($"Build over it for {preview.Cost} gold"), Palette.Gold);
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
                TowerLayer.DrawGhost(stage, wall[i], kind, (cost <= game.Status.Gold ? Palette.White : Palette.Bad).Faded(0.5f));
            }
        }
        if (cost > 0)
        {
            Label(stage, ui, wall[wall.Length - 1], Line.Of($"{cost} gold"), cost <= game.Status.Gold ? Palette.Gold : Palette.Bad.Lighter(0.3f));
        }
    }

    private static void Label(Stage stage, Ui ui, Cell cell, ReadOnlySpan<char> text, Color color) =>
        Label(stage, ui, stage.Camera.AreaOf(cell), text, color, above: true);

    private static void Label(Stage stage, Ui ui, Rectangle area, ReadOnlySpan<char> text, Color color, bool above)
    {
        Rectangle viewport = stage.Camera.Viewport;
        above = above ? area.Top - ui.ToPixels(50) > viewport.Top : area.Bottom + ui.ToPixels(50) > viewport.Bottom;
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

    private static void DrawRange(Stage stage, Ui ui, Vector2 centre, float range, Color color) => stage.Canvas.Circle(
        stage.Camera.PixelOf(centre), Stage.PixelsFor(stage.Camera, range), color.Faded(0.14f), color.Faded(0.8f), Math.Max(ui.ToPixels(2), 1));
}
