using System.Text.Json.Nodes;
using QuaTD.Storage.Files;

namespace QuaTD.Storage;

/// <summary>Everything that the game keeps between runs. It is for the UI thread; files are read and written on another, in order.</summary>
internal sealed class PlayerData : IDisposable
{
    public const string FolderVariable = "QUATD_DATA";

    private const string SettingsFailure = "The settings were not saved.";
    private const string ScoreFailure = "The score was not saved.";
    private const int ScansBeforeWarning = 6;

    private static readonly TimeSpan UsualBusyTimeout = TimeSpan.FromSeconds(1);

    private readonly FileQueue _queue = new();
    private readonly DataFolder _folder;
    private readonly MergedFile<JsonObject> _settingsFile;
    private readonly MergedFile<ScoreBook> _scoresFile;
    private readonly HashSet<string> _reported = [];
    private readonly List<string> _damage = [];
    private readonly System.Threading.Timer _nextScan;
    private Settings _settings = new();
    private bool _hasAllSettings;
    private bool _isDisposed;
    private int _changes;
    private volatile Settings? _lastQueuedSettings;
    private int _busyScans;

    /// <summary>Reads a folder. The timeout is how long a write waits for a busy file.</summary>
    public PlayerData(string folder, TimeSpan? busyTimeout = null)
    {
        _folder = new DataFolder(folder, busyTimeout ?? UsualBusyTimeout);
        _settingsFile = new(_folder, new(_folder, "settings", SettingsPatch.Parse), [], SettingsPatch.Merge);
        _scoresFile = new(_folder, new(_folder, "scores", ScoreBook.Parse), ScoreBook.Empty, (older, newer) => older.With(newer));
        Autosaves = new Autosaves(_folder);
        Slots = [.. Enumerable.Range(1, 3).Select(number => new SaveSlot(_folder, number))];
        _nextScan = new(_ => _queue.Reply(Refresh));
        Refresh();
        FinishWriting();
        Queue("Temporary files were not deleted.", _folder.DeleteLeftovers);
    }

    /// <summary>Something that the player should know, and need not answer.</summary>
    public event Action<string>? Warned;

    /// <summary>Raised on another thread when <see cref="DeliverReplies"/> has something to do.</summary>
    public event Action? RepliesArrived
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
                (_settings, _lastQueuedSettings, _changes) = (value, value, _changes + 1);
                Queue(SettingsFailure, () => WriteSettings(before, value));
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
        Queue(ScoreFailure, () =>
        {
            _scoresFile.Add(new ScoreBook([score]));
            _scoresFile.Flush();
        });
        Refresh();
    }

    public void Autosave(AutosaveClaim claim, SavedGame saved) => Queue("Autosave failed.", () =>
    {
        if (Autosaves.Write(claim, saved) is { } notice)
        {
            Warn(notice);
        }
    });

    /// <summary>Runs a job on the other thread, after those that are queued. The reply comes through <see cref="DeliverReplies"/>.</summary>
    public void Request<T>(Func<T> job, Action<Task<T>> reply) => _queue.Add(job, finished =>
    {
        if (!_isDisposed)
        {
            reply(finished);
        }
    });

    /// <summary>Blocks until every job so far is done, and delivers the replies.</summary>
    public void FinishWriting() => _queue.Finish();

    /// <summary>Starts to read the scores and the newest autosave again. Files that are busy are read as soon as they are free.</summary>
    public void Refresh()
    {
        int changes = _changes;
        Request(() => new FolderScan(_settingsFile, _scoresFile, Autosaves), scan => Adopt(scan.GetAwaiter().GetResult(), changes));
    }

    /// <summary>Acts on what the other thread has finished: its warnings, the files that it has read, and each request.</summary>
    public void DeliverReplies() => _queue.Deliver();

    /// <summary>Returns a message for each damaged file that has been found since the last call.</summary>
    public string[] TakeDamage()
    {
        string[] found = [.. _damage];
        _damage.Clear();
        return found;
    }

    public void Dispose()
    {
        _isDisposed = true;
        Queue(SettingsFailure, _settingsFile.Flush);
        Queue(ScoreFailure, _scoresFile.Flush);
        FinishWriting();
        _nextScan.Dispose();
    }

    private void Queue(string failed, Action job) => _queue.Add(() =>
    {
        try
        {
            job();
        }
        catch (Exception error) when (error.IsFileFailure())
        {
            Warn($"{failed} {error.Message}");
        }
    });

    private void Warn(string text) => _queue.Reply(() => Warned?.Invoke(text));

    private void WriteSettings(Settings before, Settings after)
    {
        _settingsFile.Add(SettingsPatch.Between(before, after));
        // One write serves a run of changes. Otherwise each of them would wait out a busy file in turn.
        if (ReferenceEquals(after, _lastQueuedSettings))
        {
            _settingsFile.Flush();
        }
    }

    private void Adopt(FolderScan scan, int changesBefore)
    {
        LatestGame = scan.LatestGame;
        // A scan from before the player's latest change would undo it.
        if (changesBefore != _changes)
        {
            Refresh();
            return;
        }
        // Once they are known, another instance's choices do not change this one's.
        if (!_hasAllSettings)
        {
            (_settings, _hasAllSettings) = (scan.Settings, scan.HasAllSettings);
        }
        Scores = scan.Scores;
        _damage.AddRange(scan.Damaged.Where(_reported.Add));

        _busyScans = scan.Busy.Count == 0 ? 0 : _busyScans + 1;
        if (_busyScans > 0)
        {
            _nextScan.Change(TimeSpan.FromMilliseconds(Math.Min(200 * _busyScans, 5000)), Timeout.InfiniteTimeSpan);
        }
        if (_busyScans == ScansBeforeWarning)
        {
            Warned?.Invoke($"{scan.Busy[0]} It will be read when it is free.");
        }
    }
}
