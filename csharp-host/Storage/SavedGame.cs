using System.Text.Json.Serialization;
using QuaTD.Simulation;
using QuaTD.Storage.Files;

namespace QuaTD.Storage;

/// <summary>Tells one save from any other, and is quick to read.</summary>
internal sealed record SaveStamp(Guid MatchId, DateTimeOffset Date)
{
    public static SaveStamp Parse(Stream stream) => JsonFormat.Read<SaveStamp>(stream, out _);
}

/// <summary>Two of the rules' snapshots: the game as it stands, and as the wave began that a retry goes back to.</summary>
internal sealed record SavedGame(Guid MatchId, int Retries, DateTimeOffset Date, byte[] Present, byte[]? WaveStart)
{
    public SaveStamp Stamp => new(MatchId, Date);

    /// <summary>Known for a save that was read from a file.</summary>
    [JsonIgnore]
    public int Wave { get; private init; }

    /// <summary>Known for a save that was read from a file.</summary>
    [JsonIgnore]
    public string Summary { get; private init; } = "";

    /// <summary>The wave of <see cref="WaveStart"/>.</summary>
    [JsonIgnore]
    public int RetryWave { get; init; }

    public static SavedGame Parse(Stream stream)
    {
        SavedGame saved = JsonFormat.Read<SavedGame>(stream, out _);
        using Game game = Game.Load(saved.Present);
        using Game? earlier = saved.WaveStart is null || saved.WaveStart.SequenceEqual(saved.Present) ? null : Game.Load(saved.WaveStart);
        GameStatus status = game.Status;
        string progress = status.Outcome == Outcome.Won ? "Won" : status.Wave == 0 ? "Before wave 1" : $"Wave {status.Wave}";
        return saved with { Wave = status.Wave, RetryWave = (earlier ?? game).Status.Wave, Summary = $"{progress} · {status.Difficulty} · {game.Map.Name}" };
    }
}
