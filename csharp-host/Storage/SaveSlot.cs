using QuaTD.Storage.Files;

namespace QuaTD.Storage;

/// <summary>A place that the player saves to by hand. Only what the player has seen there is ever replaced.</summary>
internal sealed class SaveSlot(DataFolder folder, int number)
{
    private readonly FileSeries<SavedGame> _files = new(folder, $"save-{number}", SavedGame.Parse);

    public string Name { get; } = $"Slot {number}";

    /// <summary>What the slot holds, and then any older saves: one is left when a file that a save went beside is mended.</summary>
    public List<Reading<SavedGame>> Read(bool waitIfBusy = false)
    {
        List<Reading<SavedGame>> newestFirst = [.. Enumerable.Reverse(_files.ReadAll(waitIfBusy))];
        List<Reading<SavedGame>> saves = [.. newestFirst.Where(reading => !reading.IsDamaged)];
        return saves.Count > 0 ? saves : [newestFirst.FirstOrDefault() ?? new("")];
    }

    /// <summary>Saves, unless the slot holds another game than the one agreed to. Then it returns that game, and changes nothing.</summary>
    public Reading<SavedGame>? Save(SavedGame saved, SavedGame? agreedToReplace)
    {
        using IDisposable locked = folder.Lock();
        Reading<SavedGame> present = Read(waitIfBusy: true)[0];
        if (present.IsBusy)
        {
            throw new IOException(present.Problem);
        }
        if (present.Value is null)
        {
            _files.Add(saved);
        }
        else if (present.Value.Stamp == agreedToReplace?.Stamp)
        {
            _files.Replace(present.Path, saved);
        }
        else
        {
            return present;
        }
        return null;
    }
}
