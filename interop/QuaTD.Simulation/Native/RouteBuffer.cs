namespace QuaTD.Simulation;

/// <summary>A reusable copy of a set of routes.</summary>
internal sealed class RouteBuffer
{
    private readonly Route[] _routes = new Route[NativeRoutes.MaxSpawns];
    private Cell[] _cells = new Cell[1024];
    private NativeRoutes _native;

    public ReadOnlySpan<Route> Routes => _routes.AsSpan(0, _native.RouteCount);

    public void ReadPresent(GameHandle game)
    {
        do
        {
            NativeMethods.td_game_read_routes(game, out _native, _cells, _cells.Length).ThrowIfFailed();
        }
        while (!UnpackOrGrow());
    }

    public BuildPreview ReadPreview(GameHandle game, Cell cell, TowerKind kind)
    {
        NativeBuildPreview preview;
        do
        {
            NativeMethods.td_game_preview_build(game, cell.X, cell.Y, kind, out preview, out _native, _cells, _cells.Length)
                .ThrowIfFailed();
        }
        while (!UnpackOrGrow());
        return new BuildPreview(preview, Routes);
    }

    private bool UnpackOrGrow()
    {
        if (_native.CellCount > _cells.Length)
        {
            _cells = new Cell[_native.CellCount * 2];
            return false;
        }

        for (int i = 0; i < _native.RouteCount; i++)
        {
            _routes[i] = new Route(_native.Routes[i], _cells);
        }

        return true;
    }
}
