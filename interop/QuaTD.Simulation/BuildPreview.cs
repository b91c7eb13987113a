namespace QuaTD.Simulation;

/// <summary>What a build would do. Its routes are valid until the game's next preview.</summary>
public readonly ref struct BuildPreview
{
    internal BuildPreview(NativeBuildPreview preview, ReadOnlySpan<Route> routes)
    {
        Refusal = preview.Refusal;
        Cost = preview.Cost;
        Replaces = preview.Replaces != 0;
        Routes = routes;
    }

    /// <summary>Gets what <see cref="Game.Build"/> would answer.</summary>
    public Refusal Refusal { get; }

    /// <summary>Gets the gold that it would charge.</summary>
    public int Cost { get; }

    /// <summary>Gets whether it would build over a tower.</summary>
    public bool Replaces { get; }

    /// <summary>
    /// Gets the routes that it would make: none if it is refused, unless gold is all that it lacks.
    /// </summary>
    public ReadOnlySpan<Route> Routes { get; }
}
