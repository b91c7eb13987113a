using QuaTD.Simulation;
using QuaTD.Storage;

namespace QuaTD.Play;

/// <summary>A game, and what the host keeps beside the rules: pause, speed and the point to retry from.</summary>
internal sealed class Match(Game game, RetryPoint? retryPoint = null) : IDisposable
{
    private readonly RetryPoints _retryPoints = new(game, retryPoint);
    private Guid _id = Guid.NewGuid();
    private int _retries;

    public Game Game => game;

    public bool IsPaused { get; set; }

    public int Speed { get; set; } = 1;

    public bool IsOver => game.Status.Outcome != Outcome.Playing;

    public bool IsRunning => !IsPaused && !IsOver && !game.Status.IsIdle;

    public AutosaveClaim Claim { get; private init; } = new();

    /// <summary>The wave that a retry goes back to, or null before the first.</summary>
    public int? RetryWave => _retryPoints.Current?.Wave;

    /// <summary>Creeps wait until the player has had a look.</summary>
    public static Match Resume(SavedGame saved, AutosaveClaim? claim = null)
    {
        Game game = Game.Load(saved.Present);
        return new Match(game, saved.WaveStart is null ? null : new RetryPoint(saved.RetryWave, saved.WaveStart))
        {
            _id = saved.MatchId,
            _retries = saved.Retries,
            Claim = claim ?? new(),
            IsPaused = !game.Status.IsIdle,
        };
    }

    public void Step()
    {
        game.Step();
        _retryPoints.Follow(game);
    }

    /// <summary>One snapshot serves both the retry and the autosave.</summary>
    public SavedGame MarkWaveStart()
    {
        byte[] snapshot = game.Save();
        _retryPoints.Add(new RetryPoint(game.Status.Wave, snapshot));
        _retryPoints.Follow(game);
        return ToSave(snapshot, _retries);
    }

    public SavedGame ToSave() => ToSave(game.Save(), _retries);

    /// <summary>A game that is not yet begun needs no autosave, and that of a lost one is its retry.</summary>
    public SavedGame? ToAutosave() =>
        game.Status.Outcome == Outcome.Lost ? ToRetry() : game.Status.Wave > 0 || !game.Towers.IsEmpty ? ToSave() : null;

    /// <summary>The same game, back at the start of <see cref="RetryWave"/>.</summary>
    public Match Retry() => Resume(ToRetry() ?? throw new InvalidOperationException("No wave has started."), Claim);

    public Score ToScore()
    {
        GameStatus status = game.Status;
        return new(
            _id, game.Map.Fingerprint, status.Difficulty, status.Score, status.Wave, status.Stars > 0, _retries, DateTimeOffset.Now,
            status.ScoreScale, status.Stars, status.ScoreScale == Score.OldScale ? null : status.Seed);
    }

    public void Dispose() => game.Dispose();

    private SavedGame? ToRetry() => _retryPoints.Current is { } point ? ToSave(point.Snapshot, _retries + 1) : null;

    private SavedGame ToSave(byte[] present, int retries) =>
        new(_id, retries, DateTimeOffset.Now, present, _retryPoints.Current?.Snapshot) { RetryWave = RetryWave ?? 0 };
}
