namespace QuaTD.Simulation;

/// <summary>Which of its two final upgrades a tower has. <see cref="Rules.NameOf(TowerKind, Branch)"/> names them.</summary>
public enum Branch
{
    /// <summary>The tower is below its top level.</summary>
    None,

    /// <summary>The first final upgrade.</summary>
    A,

    /// <summary>The second final upgrade.</summary>
    B,
}
