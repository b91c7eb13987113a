using QuaTD.Storage.Files;

namespace QuaTD.Storage;

/// <summary>The one autosave that a game in play may replace: the one that it last wrote, or was continued from. At first there is none.</summary>
internal sealed class AutosaveClaim(Reading<SavedGame>? continued = null)
{
    public (string Path, SaveStamp Stamp)? File { get; set; } = continued?.Value is { } saved ? (continued.Path, saved.Stamp) : null;
}

/// <summary>A file for each game that was begun, or loaded from a slot.</summary>
internal sealed class Autosaves(DataFolder folder)
{
    /// <summary>An autosave goes once this many later games have got at least as far.</summary>
    public const int Successors = 5;

    private readonly FileSeries<SavedGame> _files = new(folder, "autosave", SavedGame.Parse);
    private readonly FileSeries<SaveStamp> _stamps = new(folder, "autosave", SaveStamp.Parse);

    // Format version 1 kept a second autosave under this name.
    private readonly FileSeries<SaveStamp> _previous = new(folder, "previous-game", SaveStamp.Parse);

    /// <summary>Any that cannot be opened, and then the rest from the newest to the oldest. It loads no game.</summary>
    public IEnumerable<Reading<SaveStamp>> List() => _stamps.ReadAll(waitIfBusy: false).Concat(_previous.ReadAll(waitIfBusy: false))
        .OrderByDescending(stamp => stamp.Value?.Date ?? DateTimeOffset.MaxValue);

    /// <summary>In the order of <see cref="List"/>. Each game is loaded only when it is reached.</summary>
    public IEnumerable<Reading<SavedGame>> ReadAll() => List().Select(stamp => Read(stamp.Path, waitIfBusy: false)).Where(reading => !reading.IsMissing);

    public Reading<SavedGame> Read(string path, bool waitIfBusy) => _files.Read(path, waitIfBusy);

    /// <summary>If the claimed file is busy, this saves beside it, and returns a notice for the player.</summary>
    public string? Write(AutosaveClaim claim, SavedGame saved)
    {
        using IDisposable locked = folder.Lock();
        string? obstacle = null;
        if (claim.File is var (path, stamp) && TryReplace(path, stamp, saved, out obstacle))
        {
            claim.File = (path, saved.Stamp);
            return null;
        }
        string added = _files.Add(saved);
        claim.File = (added, saved.Stamp);
        DiscardOvertaken(except: added);
        return obstacle is null ? null : $"{obstacle} Saved as {Path.GetFileName(added)}.";
    }

    private bool TryReplace(string path, SaveStamp claimed, SavedGame saved, out string? obstacle)
    {
        Reading<SaveStamp> present = _stamps.Read(path, waitIfBusy: true);
        obstacle = present.Problem;
        // Another instance may have continued the same game.
        if (present.Value != claimed)
        {
            return false;
        }
        try
        {
            _files.Replace(path, saved);
            return true;
        }
        catch (IOException error) when (error.InnerException?.MayBeTemporary() == true)
        {
            obstacle = error.Message;
            return false;
        }
    }

    private void DiscardOvertaken(string except)
    {
        if (_files.Paths.Concat(_previous.Paths).Count() <= Successors)
        {
            return;
        }
        List<SavedGame> later = [];
        foreach (Reading<SavedGame> reading in ReadAll().Where(reading => reading.Value is not null))
        {
            SavedGame saved = reading.Value!;
            Guid[] asFar = [.. later.Where(other => other.Wave >= saved.Wave).Select(other => other.MatchId)];
            // Another game counts once, however often its slot was loaded.
            int successors = asFar.Count(id => id == saved.MatchId) + asFar.Where(id => id != saved.MatchId).Distinct().Count();
            if (successors >= Successors && reading.Path != except)
            {
                DataFolder.Discard(reading.Path);
            }
            later.Add(saved);
        }
    }
}
