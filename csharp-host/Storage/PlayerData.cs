using System.Text.Json.Nodes;
using QuaTD.Storage.Files;

namespace QuaTD.Storage;

/// <summary>Everything that the game keeps between runs. It is for the UI thread; the writing happens on another, in order.</summary>
internal sealed class PlayerData : IDisposable
{
    public const string FolderVariable = "QUATD_DATA";

    private const string SettingsFailure = "The settings were not saved.";
    private const string ScoreFailure = "The score was not saved.";
    private const int LooksBeforeWarning = 6;

    private static readonly TimeSpan UsualPatience = TimeSpan.FromSeconds(1);

    private readonly WriteQueue _queue = new();
    private readonly DataFolder _folder;
    private readonly MergedFile<JsonObject> _settingsFile;
    private readonly MergedFile<ScoreBook> _scoresFile;
    private readonly HashSet<string> _reported = [];
    private readonly List<string> _damage = [];
    private readonly System.Threading.Timer _nextLook;
    private Settings _settings = new();
    private bool _hasAllSettings;
    private int _changes;
    private int _busyLooks;

    /// <summary>Reads a folder. The patience is how long a write waits for a busy file.</summary>
    public PlayerData(string folder, TimeSpan? patience = null)
    {
        _folder = new DataFolder(folder, patience ?? UsualPatience);
        _settingsFile = new(_folder, new(_folder, "settings", SettingsPatch.Parse), [], SettingsPatch.Merge);
        _scoresFile = new(_folder, new(_folder, "scores", ScoreBook.Parse), ScoreBook.Empty, (older, newer) => older.With(newer));
        Autosaves = new Autosaves(_folder);
        Slots = [.. Enumerable.Range(1, 3).Select(number => new SaveSlot(_folder, number))];
        _nextLook = new(_ => _queue.Reply(QueueLook));
        Refresh();
        Queue("Old drafts were not cleared.", _folder.ClearLitter);
    }

    /// <summary>Something that the player should know, and need not answer.</summary>
    public event Action<string>? Warned;

    /// <summary>Raised on another thread when <see cref="TakeNews"/> has something to do.</summary>
    public event Action? NewsArrived
    {
        add => _queue.Replied += value;
        remove => _queue.Replied -= value;
    }

    public static string DefaultFolder => Environment.GetEnvironmentVariable(FolderVariable) is { Length: > 0 } chosen
        ? Path.GetFullPath(chosen)
        : Path.Combine(Environment.GetFolderPath(Environment.SpecialFolder.ApplicationData), "Qua TD");

    public string Folder => _folder.Path;

    public Settings Settings
    {
        get => _settings;
        set
        {
            if (value != _settings)
            {
                Settings before = _settings;
                (_settings, _changes) = (value, _changes + 1);
                Queue(SettingsFailure, () => _settingsFile.Add(SettingsPatch.Between(before, value)));
            }
        }
    }

    public ScoreBook Scores { get; private set; } = ScoreBook.Empty;

    /// <summary>The newest autosave, as of the last <see cref="Refresh"/>.</summary>
    public Reading<SavedGame>? LatestGame { get; private set; }

    public Autosaves Autosaves { get; }

    public IReadOnlyList<SaveSlot> Slots { get; }

    public void Record(Score score)
    {
        (Scores, _changes) = (Scores.With(score), _changes + 1);
        Queue(ScoreFailure, () => _scoresFile.Add(new ScoreBook([score])));
        QueueLook();
    }

    public void Autosave(AutosaveClaim claim, SavedGame saved) => Queue("Autosave failed.", () => WriteAutosave(claim, saved));

    /// <summary>Waits for the write, and returns why it failed, or null.</summary>
    public string? AutosaveNow(AutosaveClaim claim, SavedGame saved)
    {
        string? failure = null;
        _queue.Add(() => failure = FailureOf(() => WriteAutosave(claim, saved)));
        FinishWriting();
        return failure;
    }

    /// <summary>Reads a save that was busy, and waits a moment for it if it still is.</summary>
    public Reading<SavedGame> ReadSave(string path) => Autosaves.Read(path, patiently: true);

    public void FinishWriting() => _queue.Finish();

    /// <summary>Reads the scores and the newest autosave again. Files that are busy are read as soon as they are free.</summary>
    public void Refresh()
    {
        QueueLook();
        FinishWriting();
    }

    /// <summary>Raises the warnings, and takes in the files, that the other thread has come up with.</summary>
    public void TakeNews() => _queue.Deliver();

    /// <summary>Returns a message for each damaged file that has been found since the last call.</summary>
    public string[] TakeDamage()
    {
        string[] found = [.. _damage];
        _damage.Clear();
        return found;
    }

    public void Dispose()
    {
        Queue(SettingsFailure, _settingsFile.Flush);
        Queue(ScoreFailure, _scoresFile.Flush);
        FinishWriting();
        _nextLook.Dispose();
    }

    private static string? FailureOf(Action job)
    {
        try
        {
            job();
            return null;
        }
        catch (Exception error) when (error.IsFileFailure())
        {
            return error.Message;
        }
    }

    private void Queue(string failed, Action job) => _queue.Add(() =>
    {
        if (FailureOf(job) is { } cause)
        {
            Warn($"{failed} {cause}");
        }
    });

    private void Warn(string text) => _queue.Reply(() => Warned?.Invoke(text));

    private void WriteAutosave(AutosaveClaim claim, SavedGame saved)
    {
        if (Autosaves.Write(claim, saved) is { } notice)
        {
            Warn(notice);
        }
    }

    private void QueueLook()
    {
        int changes = _changes;
        _queue.Add(() =>
        {
            Contents contents = Look();
            _queue.Reply(() => Adopt(contents, changes));
        });
    }

    private Contents Look()
    {
        List<string> busy = [], damaged = [];
        (JsonObject settings, List<Reading<JsonObject>> settingsFiles) = _settingsFile.Read();
        (ScoreBook scores, List<Reading<ScoreBook>> scoreFiles) = _scoresFile.Read();
        settingsFiles.ForEach(file => Note(file));
        scoreFiles.ForEach(file => Note(file));
        Reading<SavedGame>? latest = Autosaves.ReadAll().Select(Note).FirstOrDefault(reading => reading.Value is not null);
        return new Contents(SettingsPatch.ToSettings(settings), !settingsFiles.Any(file => file.IsBusy), scores, latest, busy, damaged);

        Reading<T> Note<T>(Reading<T> reading)
            where T : class
        {
            if (reading.Problem is { } problem)
            {
                (reading.IsBusy ? busy : damaged).Add(problem);
            }
            return reading;
        }
    }

    private void Adopt(Contents contents, int changesBefore)
    {
        // A look from before the player's latest change would undo it.
        if (changesBefore != _changes)
        {
            QueueLook();
            return;
        }
        // Once they are known, another instance's choices do not change this one's.
        if (!_hasAllSettings)
        {
            (_settings, _hasAllSettings) = (contents.Settings, contents.HasAllSettings);
        }
        (Scores, LatestGame) = (contents.Scores, contents.LatestGame);
        _damage.AddRange(contents.Damaged.Where(_reported.Add));

        _busyLooks = contents.Busy.Count == 0 ? 0 : _busyLooks + 1;
        if (_busyLooks > 0)
        {
            _nextLook.Change(TimeSpan.FromMilliseconds(Math.Min(200 * _busyLooks, 5000)), Timeout.InfiniteTimeSpan);
        }
        if (_busyLooks == LooksBeforeWarning)
        {
            Warned?.Invoke($"{contents.Busy[0]} It will be read when it is free.");
        }
    }

    private sealed record Contents(
        Settings Settings, bool HasAllSettings, ScoreBook Scores, Reading<SavedGame>? LatestGame, List<string> Busy, List<string> Damaged);
}
