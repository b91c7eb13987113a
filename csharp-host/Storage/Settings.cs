using System.Collections.Immutable;
using QuaTD.Simulation;

namespace QuaTD.Storage;

/// <summary>What the player has chosen. With no frame rate, the game follows the display. The map is a built-in one's name, or a path.</summary>
internal sealed record Settings(
    bool PauseInBackground = true,
    bool ShowHints = true,
    int? FrameRate = null,
    Difficulty Difficulty = Difficulty.Normal,
    int Volume = 60,
    bool Muted = false,
    bool FullScreen = false,
    WindowPlace? Window = null,
    string? Map = null)
{
    private const int Far = 100_000;

    /// <summary>The path of each map file that the player has opened, and when that last was.</summary>
    public ImmutableDictionary<string, DateTimeOffset> OwnMaps { get; init; } = [];

    public IEnumerable<string> OwnMapsLatestFirst() => OwnMaps.OrderByDescending(map => map.Value).Select(map => map.Key);

    /// <summary>Remembers a map file, and chooses it.</summary>
    public Settings WithOwnMap(string path, DateTimeOffset opened) => this with { Map = path, OwnMaps = WithoutOwnMap(path).OwnMaps.Add(path, opened) };

    public Settings WithoutOwnMap(string path) => this with
    {
        OwnMaps = OwnMaps.RemoveRange(OwnMaps.Keys.Where(known => known.Equals(path, StringComparison.OrdinalIgnoreCase))),
    };

    public void Check()
    {
        if (FrameRate is < 10 or > 1000)
        {
            throw new InvalidDataException("frameRate must be 10 to 1000.");
        }
        if (!Enum.IsDefined(Difficulty))
        {
            throw new InvalidDataException($"difficulty must be one of {string.Join(", ", Enum.GetNames<Difficulty>()).ToLowerInvariant()}.");
        }
        if (Volume is < 0 or > 100)
        {
            throw new InvalidDataException("volume must be 0 to 100.");
        }
        if (Window is not (null or { X: >= -Far and <= Far, Y: >= -Far and <= Far, Width: >= 0 and <= Far, Height: >= 0 and <= Far }))
        {
            throw new InvalidDataException($"window must lie within {Far} pixels.");
        }
        if (!OwnMaps.Keys.All(path => Path.IsPathFullyQualified(path) && !path.Contains('\0')))
        {
            throw new InvalidDataException("ownMaps must have full paths.");
        }
    }
}

/// <summary>The window's bounds in pixels while it is neither maximised nor full screen.</summary>
internal sealed record WindowPlace(int X = 0, int Y = 0, int Width = 0, int Height = 0, bool Maximized = false);
