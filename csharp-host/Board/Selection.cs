using QuaTD.Simulation;

namespace QuaTD.Board;

/// <summary>What the player points at and holds.</summary>
internal sealed class Selection
{
    public Cell? Cursor { get; set; }

    /// <summary>The kind of tower in hand.</summary>
    public TowerKind? Tool { get; private set; }

    /// <summary>The standing tower that the panel and its keys act on.</summary>
    public Cell? Tower { get; private set; }

    /// <summary>What letting go of the mouse will build.</summary>
    public Wall? Wall { get; set; }

    public bool IsConfirmingSale { get; set; }

    public bool IsEmpty => Tool is null && Tower is null;

    public void Hold(TowerKind kind) => (Tool, Tower, IsConfirmingSale) = (kind, null, false);

    public void Select(Cell tower) => (Tool, Tower, Wall, IsConfirmingSale) = (null, tower, null, false);

    /// <summary>Selects a tower, or none, and keeps what is in hand.</summary>
    public void Inspect(Cell? tower) => (Tower, IsConfirmingSale) = (tower, IsConfirmingSale && tower == Tower);

    public void Clear() => (Tool, Tower, Wall, IsConfirmingSale) = (null, null, null, false);
}
