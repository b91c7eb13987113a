using System.Runtime.InteropServices;
using QuaTD.Simulation;

namespace QuaTD.Board;

/// <summary>One move along a route, and how many of the route's cells come before and after it.</summary>
internal readonly record struct RouteStep(Cell From, Cell To, int Before, int After);

/// <summary>Lists the steps that a camera sees. A step that several routes share is listed once.</summary>
internal sealed class RouteSteps(Camera camera)
{
    // For each cell, a bit for each direction in which a listed step leaves it.
    private readonly ushort[] _listed = new ushort[camera.Map.Width * camera.Map.Height];
    private readonly List<RouteStep> _steps = [];

    /// <summary>The result is valid until the next call.</summary>
    public ReadOnlySpan<RouteStep> Of(ReadOnlySpan<Route> routes)
    {
        Rectangle seen = Rectangle.Inflate(camera.VisibleCells, 1, 1);
        int width = camera.Map.Width;
        Array.Clear(_listed);
        _steps.Clear();
        foreach (ref readonly Route route in routes)
        {
            ReadOnlySpan<Cell> cells = route.Cells;
            for (int i = 0; i + 1 < cells.Length; i++)
            {
                Cell from = cells[i], to = cells[i + 1];
                int direction = 1 << ((3 * (to.Y - from.Y)) + (to.X - from.X) + 4);
                ref ushort listed = ref _listed[(from.Y * width) + from.X];
                if ((listed & direction) == 0 && seen.Contains(from.X, from.Y))
                {
                    listed |= (ushort)direction;
                    _steps.Add(new RouteStep(from, to, i, cells.Length - i - 2));
                }
            }
        }
        return CollectionsMarshal.AsSpan(_steps);
    }
}
