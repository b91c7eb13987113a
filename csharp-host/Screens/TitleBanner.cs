using QuaTD.Art;
using QuaTD.Board;
using QuaTD.Drawing;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Screens;

/// <summary>The title, in a meadow where the towers and creeps are lined up. Places are in cells from the middle.</summary>
internal static class TitleBanner
{
    public const int Tallest = 400;

    private const int Rows = 5;

    private static readonly (TowerKind Kind, int Level, int X, int Y, float Degrees)[] Towers =
    [
        (TowerKind.Gun, 1, -9, 0, 68), (TowerKind.Gun, 2, -8, 0, 101), (TowerKind.Cannon, 3, -7, 0, 56), (TowerKind.Sniper, 4, -7, -1, 45),
        (TowerKind.Frost, 2, -6, 0, 0), (TowerKind.Beacon, 2, -8, -1, 30), (TowerKind.Gun, 4, 6, 0, 124), (TowerKind.Flak, 3, 7, 0, 259),
        (TowerKind.Sniper, 2, 8, 0, 146), (TowerKind.Frost, 4, 8, -1, 0), (TowerKind.Cannon, 2, 9, 0, 135),
    ];

    private static readonly (CreepKind Kind, float X, float Y)[] Creeps =
    [
        (CreepKind.Normal, -9.2f, 1), (CreepKind.Normal, -8.1f, 1), (CreepKind.Armoured, -6.9f, 1), (CreepKind.Boss, -5.2f, 1),
        (CreepKind.Swarm, -3.5f, 0.85f), (CreepKind.Swarm, -3, 1.15f), (CreepKind.Swarm, -2.5f, 0.88f), (CreepKind.Swarm, -2, 1.12f),
        (CreepKind.Splitter, -0.8f, 1), (CreepKind.Healer, 0.6f, 1), (CreepKind.Armoured, 1.9f, 1), (CreepKind.Fast, 3.4f, 1),
        (CreepKind.Fast, 4.5f, 1), (CreepKind.Fast, 5.6f, 1), (CreepKind.Flying, 5.6f, -1.6f), (CreepKind.Flying, 6.6f, -1.3f),
    ];

    public static void Draw(Ui ui, int height)
    {
        if (ui.Canvas is not { } canvas)
        {
            return;
        }
        int cell = Math.Max(ui.ToPixels(height) / Rows, 1), size = ui.ToUnits(cell);
        Point middle = new(canvas.Size.Width / 2, (2 * cell) + (cell / 2));
        Point At(float x, float y) => middle + new Size((int)(x * cell), (int)(y * cell));
        void Put(Figure? figure, float x, float y, float cells = 1)
        {
            if (figure is not null)
            {
                ui.Sprites.Draw(canvas, figure, (int)(cell * cells), At(x, y), Palette.White);
            }
        }

        int reach = (middle.X / cell) + 1;
        for (int y = -2; y <= 2; y++)
        {
            for (int x = -reach; x <= reach; x++)
            {
                canvas.Fill(new Rectangle(At(x, y) - new Size(cell / 2, cell / 2), new Size(cell, cell)), TerrainLayer.GrassOf(x, y));
                Put(y == 1 ? TerrainArt.RoadTile(Joins.Left | Joins.Right) : null, x, y);
                Put(TerrainLayer.Scatter(y == 1 ? TerrainArt.Pebbles : TerrainArt.Plants, x + reach, y + 2, 2), x, y);
            }
        }
        foreach ((TowerKind kind, int level, int x, int y, float degrees) in Towers.OrderBy(tower => tower.Y))
        {
            Put(TowerArt.Block(level), x, y);
            ui.Sprites.DrawTurned(canvas, TowerArt.Turret(kind, level), cell, At(x, y - TowerArt.TurretRise), degrees, Palette.White);
        }
        foreach ((CreepKind kind, float x, float y) in Creeps)
        {
            Put(CreepArt.Body(kind, (int)Math.Abs(x * 2) % CreepArt.Poses), x, y);
        }
        for (int i = 0; i < IconArt.Title.Length; i++)
        {
            Put(IconArt.Title[i], ((i - 2) * 1.6f) + (i < 3 ? -0.3f : 0.3f), -0.95f, cells: 1.85f);
        }
        int bottom = Rows * cell;
        canvas.Fill(new Rectangle(0, bottom, canvas.Size.Width, cell / 8), Palette.Soil);
        ui.Pill("Your towers are the maze", new Point(ui.Size.Width / 2, ui.ToUnits(bottom) - (size / 2)), Palette.Text, new Rectangle(Point.Empty, ui.Size));
    }
}
