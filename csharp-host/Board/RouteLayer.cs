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
    public static void DrawTrails(Stage stage, ReadOnlySpan<RouteStep> steps, Terrain surface)
    {
        Map map = stage.Camera.Map;
        int footprints = Math.Clamp(stage.Camera.CellPixels / 2, 2, 10);
        Color color = surface == Terrain.Ground ? Palette.Trail : Palette.Road.Mix(Palette.Soil, 0.22f);
        foreach ((Cell from, Cell to, _, _) in steps)
        {
            bool paved = map[from.X, from.Y] != Terrain.Ground && map[to.X, to.Y] != Terrain.Ground;
            for (int i = 0; i <= footprints && paved == (surface == Terrain.Road); i++)
            {
                stage.Put(TerrainArt.Footprint, Vector2.Lerp(from.Centre, to.Centre, (float)i / footprints), color);
            }
        }
    }

    public static void DrawWalks(Stage stage, ReadOnlySpan<RouteStep> steps, Color color)
    {
        float size = MarkSize(stage.Camera);
        int dots = size > 1 ? 1 : DotsInAStep;
        foreach (ref readonly RouteStep step in steps)
        {
            Vector2 way = step.To.Centre - step.From.Centre;
            // The marks keep off the spawn and the exit.
            int marks = step.Before == 0 ? 0 : step.After == 0 ? 1 : dots;
            for (int mark = 0; mark < marks; mark++)
            {
                Vector2 at = step.From.Centre + (way * mark / dots);
                // Counted from the exit, so that a change upstream moves no arrow.
                if (mark == dots / 2 && (step.After + 2) % (int)(StepsBetweenArrows * size) == 0)
                {
                    stage.Put(IconArt.RouteArrow, at, color, SpriteCache.HeadingOf(way.X, way.Y), size);
                }
                else
                {
                    stage.Put(IconArt.RouteDot, at, color, cells: size);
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
                stage.Put(IconArt.RouteArrow, route.Spawn.Centre + (way * i / count), Palette.Air.Faded(0.8f), SpriteCache.HeadingOf(way.X, way.Y), size);
            }
        }
    }
}
