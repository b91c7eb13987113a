using QuaTD.Simulation;
using QuaTD.Storage.Files;

namespace QuaTD.Storage;

/// <summary>
/// How one game ended. The map is its fingerprint. Points compare only within a scale, which the rules raise when they
/// count differently. Format version 1 has no scale, stars or seed.
/// </summary>
internal sealed record Score(
    Guid MatchId, ulong Map, Difficulty Difficulty, long Points, int Wave, bool Won, int Retries, DateTimeOffset Date,
    int Scale = Score.OldScale, int Stars = 0, ulong? Seed = null)
{
    public const int OldScale = 1;

    /// <summary>A win from before there were stars has one.</summary>
    public int StarsShown => Math.Max(Stars, Won ? 1 : 0);
}

/// <summary>The best few scores of each map, difficulty and scale, best first.</summary>
internal sealed record ScoreBook(IReadOnlyList<Score> Scores)
{
    public const int Places = 5;

    public static ScoreBook Empty { get; } = new([]);

    public static ScoreBook Parse(Stream stream)
    {
        ScoreBook book = JsonFormat.Read<ScoreBook>(stream, out _);
        return book.Scores.Any(score => score is null) ? throw new InvalidDataException("One of its scores is empty.") : book;
    }

    public Score[] Best(Map map, Difficulty difficulty, int scale) => [.. On(map, difficulty).Where(score => score.Scale == scale).Take(Places)];

    public int Stars(Map map, Difficulty difficulty) => On(map, difficulty).Select(score => score.StarsShown).DefaultIfEmpty().Max();

    public ScoreBook With(Score added) => With(new ScoreBook([added]));

    public ScoreBook With(ScoreBook added) => new(
    [
        .. Scores.Concat(added.Scores)
            .GroupBy(score => (score.MatchId, score.Scale), (_, endings) => BestOf([.. endings]))
            .OrderByDescending(score => score.Points)
            .GroupBy(score => (score.Map, score.Difficulty, score.Scale))
            // Stars stay when the game that earned them drops out of the best few.
            .SelectMany(table => table.Take(Places).Union([table.MaxBy(score => score.StarsShown)!])),
    ]);

    // A game that is retried or loaded again takes one place only. Going back to an older save does not undo the retries before it.
    private static Score BestOf(Score[] endings)
    {
        Score best = endings.MaxBy(score => score.Points)!;
        return best with
        {
            Retries = endings.Where(score => score.Date <= best.Date).Max(score => score.Retries),
            Won = endings.Any(score => score.Won),
            Stars = endings.Max(score => score.Stars),
        };
    }

    private IEnumerable<Score> On(Map map, Difficulty difficulty) => Scores.Where(score => score.Map == map.Fingerprint && score.Difficulty == difficulty);
}
