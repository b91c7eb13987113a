namespace QuaTD.Simulation;

/// <summary>One spawn's way out.</summary>
public readonly struct Route
{
    private readonly ReadOnlyMemory<Cell> _cells;
    private readonly int _ownCellCount;

    internal Route(in NativeRoute route, Cell[] allCells)
    {
        _cells = allCells.AsMemory(route.FirstCell, route.CellCount);
        _ownCellCount = route.OwnCellCount;
        Length = route.Length;
        Spawn = route.Spawn;
        AirExit = route.AirExit;
    }

    /// <summary>Gets the cells that walkers pass through, from the spawn to an exit.</summary>
    public ReadOnlySpan<Cell> Cells => _cells.Span;

    /// <summary>Gets the cells up to the one where it joins an earlier route. Together, these draw all routes once.</summary>
    public ReadOnlySpan<Cell> OwnCells => Cells[.._ownCellCount];

    /// <summary>Gets the length of the walk, in cells.</summary>
    public double Length { get; }

    /// <summary>Gets where the route starts.</summary>
    public Cell Spawn { get; }

    /// <summary>Gets the exit that flyers from this spawn go straight to.</summary>
    public Cell AirExit { get; }
}
