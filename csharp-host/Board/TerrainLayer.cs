using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Simulation;

namespace QuaTD.Board;

/// <summary>Draws the land, which changes only when the routes wear a new path into it.</summary>
internal static class TerrainLayer
{
    private const int SmallestDetailedCell = 10;

    private static readonly Color DarkGrass = Palette.Grass.Darker(0.05f);

    // Lowest first, so that shadows fall on what is below.
    private static readonly Terrain[] Order = [Terrain.Ground, Terrain.Road, Terrain.Rock, Terrain.Spawn, Terrain.Exit];

    public static Color GrassOf(int x, int y) => (x + y) % 2 == 0 ? Palette.Grass : DarkGrass;

    /// <summary>One of some figures or, the more often the larger <paramref name="rarity"/> is, none. A cell always gets the same.</summary>
    public static Figure? Scatter(Figure[] figures, int x, int y, float rarity)
    {
        uint hash = (uint)((x * 73856093) ^ (y * 19349663));
        hash = (hash ^ (hash >> 13)) * 0x5BD1E995;
        uint pick = (hash >> 15) % (uint)(figures.Length * rarity);
        return pick < figures.Length ? figures[pick] : null;
    }

    /// <summary>Draws all that shows within some pixels, and more beside them.</summary>
    public static void Draw(Stage stage, Rectangle pixels, ReadOnlySpan<Route> routes = default)
    {
        // The keep and its shadow reach furthest out of their cell.
        int overhang = Math.Max(stage.Camera.CellPixels * 2 / 5, SmallestDetailedCell);
        Rectangle cells = stage.Camera.CellsIn(Rectangle.Inflate(pixels, overhang, overhang));
        foreach (Terrain layer in Order)
        {
            for (int y = cells.Top; y < cells.Bottom; y++)
            {
                for (int x = cells.Left; x < cells.Right; x++)
                {
                    DrawLayer(stage, layer, new Cell(x, y));
                }
            }
            if (layer is Terrain.Ground or Terrain.Road && stage.Camera.CellPixels >= SmallestDetailedCell)
            {
                RouteLayer.DrawTrails(stage, Rectangle.Inflate(cells, 1, 1), routes, layer);
            }
        }
    }

    private static void DrawLayer(Stage stage, Terrain layer, Cell cell)
    {
        Map map = stage.Camera.Map;
        Terrain terrain = map[cell.X, cell.Y];
        if (layer == Terrain.Ground)
        {
            stage.Canvas.Fill(stage.Camera.AreaOf(cell), GrassOf(cell.X, cell.Y));
            Decorate(TerrainArt.Plants, 4);
        }
        else if (layer == Terrain.Road && IsPaved(terrain))
        {
            stage.Put(TerrainArt.RoadTile(JoinsOf(map, cell, static other => IsPaved(other))), cell.Centre);
            Decorate(TerrainArt.Pebbles, 2);
        }
        else if (layer == terrain && terrain == Terrain.Rock)
        {
            DrawRock(stage, cell);
            Decorate(TerrainArt.Crags, 1.5f);
        }
        else if (layer == terrain)
        {
            // On a huge map these two must still be found at a glance.
            float cells = Math.Max(1, (float)SmallestDetailedCell / stage.Camera.CellPixels);
            stage.Put(terrain == Terrain.Spawn ? TerrainArt.Spawn : TerrainArt.Exit, cell.Centre, Palette.White, cells: cells);
        }

        void Decorate(Figure[] figures, float rarity)
        {
            if (layer == terrain && stage.Camera.CellPixels >= SmallestDetailedCell && Scatter(figures, cell.X, cell.Y, rarity) is { } figure)
            {
                stage.Put(figure, cell.Centre);
            }
        }
    }

    private static void DrawRock(Stage stage, Cell cell) =>
        stage.Put(TerrainArt.RockTile(JoinsOf(stage.Camera.Map, cell, static other => other == Terrain.Rock)), cell.Centre);

    private static bool IsPaved(Terrain terrain) => terrain is Terrain.Road or Terrain.Spawn or Terrain.Exit;

    // The map's edge joins everything, so that tiles run right up to it.
    private static Joins JoinsOf(Map map, Cell cell, Func<Terrain, bool> isAlike)
    {
        Joins Side(int dx, int dy, Joins side) =>
            !map.Contains(new Cell(cell.X + dx, cell.Y + dy)) || isAlike(map[cell.X + dx, cell.Y + dy]) ? side : Joins.None;
        return Side(-1, 0, Joins.Left) | Side(0, -1, Joins.Top) | Side(1, 0, Joins.Right) | Side(0, 1, Joins.Bottom);
    }
}
