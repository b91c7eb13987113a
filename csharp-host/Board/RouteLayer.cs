using System.Numerics;
using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Simulation;

namespace QuaTD.Board;

/// <summary>Draws routes as dotted lines with arrowheads.</summary>
internal static class RouteLayer
{
    private const int DotsInAStep = 2;
    private const int StepsBetweenArrows = 3;
    private const int SmallestCell = 16;

    /// <summary>The size of dots and arrows in cells: they stay visible on a huge map.</summary>
    public static float MarkSize(Camera camera) => Math.Max(1, (float)SmallestCell / camera.CellPixels);

    /// <summary>Wears a path into the grass or, of those steps that are paved at both ends, into the road.</summary>
    public static void DrawTrails(Stage stage, Rectangle seen, ReadOnlySpan<Route> routes, Terrain surface)
    {
        Map map = stage.Camera.Map;
        int footprints = Math.Clamp(stage.Camera.CellPixels / 2, 2, 10);
        Color color = surface == Terrain.Ground ? Palette.Trail : Palette.Road.Mix(Palette.Soil, 0.22f);
        foreach (ref readonly Route route in routes)
        {
            ReadOnlySpan<Cell> cells = route.OwnCells;
            for (int step = 1; step < cells.Length; step++)
            {
                Cell from = cells[step - 1], to = cells[step];
                bool paved = map[from.X, from.Y] != Terrain.Ground && map[to.X, to.Y] != Terrain.Ground;
                for (int i = 0; i <= footprints && paved == (surface == Terrain.Road) && seen.Contains(to.X, to.Y); i++)
                {
                    stage.Put(TerrainArt.Footprint, Vector2.Lerp(from.Centre, to.Centre, (float)i / footprints), color);
                }
            }
        }
    }

    public static void DrawWalks(Stage stage, ReadOnlySpan<Route> routes, Color color)
    {
        float size = MarkSize(stage.Camera);
        int dots = size > 1 ? 1 : DotsInAStep;
        Rectangle seen = stage.Camera.NearbyCells;
        foreach (ref readonly Route route in routes)
        {
            ReadOnlySpan<Cell> cells = route.Cells;
            // The marks keep off the spawn and the exit, and end where the route joins one that is drawn already.
            int end = Math.Min((route.OwnCells.Length - 1) * dots, ((cells.Length - 2) * dots) + 1);
            for (int mark = dots; mark < end; mark++)
            {
                (int index, int part) = Math.DivRem(mark, dots);
                if (!seen.Contains(cells[index].X, cells[index].Y))
                {
                    continue;
                }
                Vector2 from = cells[index].Centre, step = cells[index + 1].Centre - from, at = from + (step * part / dots);
                // Counted from the exit, so that a change upstream moves no arrow.
                if (part == dots / 2 && (cells.Length - index) % (int)(StepsBetweenArrows * size) == 0)
                {
                    stage.PutTurned(IconArt.RouteArrow, at, Stage.DegreesOf(step), color, size);
                }
                else
                {
                    stage.Put(IconArt.RouteDot, at, color, size);
                }
            }
        }
    }

    /// <summary>Arrowheads alone, so that the shape differs from a walk's too.</summary>
    public static void DrawFlights(Stage stage, ReadOnlySpan<Route> routes)
    {
        float size = MarkSize(stage.Camera);
        foreach (ref readonly Route route in routes)
        {
            Vector2 way = route.AirExit.Centre - route.Spawn.Centre;
            int count = (int)(way.Length() / size);
            for (int i = 1; i < count; i++)
            {
                stage.PutTurned(IconArt.FlightArrow, route.Spawn.Centre + (way * i / count), Stage.DegreesOf(way), Palette.White, size);
            }
        }
    }
}
