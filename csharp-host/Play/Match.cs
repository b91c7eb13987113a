using QuaTD.Simulation;
using QuaTD.Storage;

namespace QuaTD.Play;

/// <summary>A game, and what the host keeps beside the rules: pause, speed and the point to retry from.</summary>
internal sealed class Match(Game game) : IDisposable
{
    private Guid _id = Guid.NewGuid();
    private int _retries;
    private byte[]? _waveStart;

    public Game Game => game;

    public bool IsPaused { get; set; }

    public int Speed { get; set; } = 1;

    public bool IsOver => game.Status.Outcome != Outcome.Playing;

    public bool IsRunning => !IsPaused && !IsOver && !game.Status.IsIdle;

    /// <summary>A game that is not yet begun needs no autosave, and a lost one keeps that of its last wave.</summary>
    public bool IsWorthSaving => game.Status.Outcome != Outcome.Lost && (game.Status.Wave > 0 || !game.Towers.IsEmpty);

    public AutosaveClaim Claim { get; private init; } = new();

    public bool CanRetry => _waveStart is not null;

    /// <summary>Creeps wait until the player has had a look.</summary>
    public static Match Resume(SavedGame saved, AutosaveClaim? claim = null)
    {
        Game game = Game.Load(saved.Present);
        return new Match(game)
        {
            _id = saved.MatchId,
            _retries = saved.Retries,
            _waveStart = saved.WaveStart,
            Claim = claim ?? new(),
            IsPaused = !game.Status.IsIdle,
        };
    }

    /// <summary>One snapshot serves both the retry and the autosave.</summary>
    public SavedGame MarkWaveStart()
    {
        SavedGame saved = ToSave();
        _waveStart = saved.Present;
        return saved with { WaveStart = _waveStart };
    }

    public SavedGame ToSave() => new(_id, _retries, DateTimeOffset.Now, game.Save(), _waveStart);

    /// <summary>The same game, back at the start of its latest wave.</summary>
    public Match Retry() => Resume(new SavedGame(_id, _retries + 1, DateTimeOffset.Now, _waveStart ?? game.Save(), _waveStart), Claim);

    public Score ToScore()
    {
        GameStatus status = game.Status;
        return new(
            _id, game.Map.Fingerprint, status.Difficulty, status.Score, status.Wave, status.Stars > 0, _retries, DateTimeOffset.Now,
            status.ScoreScale, status.Stars, status.ScoreScale == Score.OldScale ? null : status.Seed);
    }

    public void Dispose() => game.Dispose();
}
