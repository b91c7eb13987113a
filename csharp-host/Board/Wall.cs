using System.Numerics;
using QuaTD.Simulation;

namespace QuaTD.Board;

/// <summary>A straight run of cells along a row, a column or a diagonal.</summary>
internal readonly record struct Wall(Cell Start, Size Step, int Length)
{
    public Cell this[int index] => new(Start.X + (Step.Width * index), Start.Y + (Step.Height * index));

    /// <summary>The wall that a drag between two places on the map means. It stays within <paramref name="bounds"/>.</summary>
    public static Wall Dragged(Vector2 from, Vector2 to, Rectangle bounds)
    {
        Cell start = new((int)from.X, (int)from.Y);
        int right = (int)MathF.Floor(to.X) - start.X, down = (int)MathF.Floor(to.Y) - start.Y;
        int shorter = Math.Min(Math.Abs(right), Math.Abs(down)), longer = Math.Max(Math.Abs(right), Math.Abs(down));
        // Straying by one cell is always a wobble.
        Wall wall = shorter >= 2 && 3 * shorter >= 2 * longer ? new(start, new Size(Math.Sign(right), Math.Sign(down)), 1 + ((shorter + longer) / 2))
            : Math.Abs(to.X - from.X) >= Math.Abs(to.Y - from.Y) ? new(start, new Size(Math.Sign(right), 0), 1 + Math.Abs(right))
            : new(start, new Size(0, Math.Sign(down)), 1 + Math.Abs(down));
        int length = 1;
        while (length < wall.Length && bounds.Contains(wall[length].X, wall[length].Y))
        {
            length++;
        }
        return wall with { Length = length };
    }
}
