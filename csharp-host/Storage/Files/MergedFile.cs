namespace QuaTD.Storage.Files;

/// <summary>
/// A value that is the merge of every file of a series, older before newer. A write adds a change to it. When a file is
/// busy, the change goes beside it, where it hides nothing; a later write makes one file of them again.
/// </summary>
internal sealed class MergedFile<T>(DataFolder folder, FileSeries<T> files, T empty, Func<T, T, T> merge)
    where T : class
{
    private T? _unwritten;

    public (T Value, List<Reading<T>> Files) Read()
    {
        List<Reading<T>> readings = files.ReadAll(waitIfBusy: false);
        return (Merge(readings), readings);
    }

    public void Add(T change) => _unwritten = merge(_unwritten ?? empty, change);

    /// <summary>Writes the changes. If this fails they are kept, and go with the next write.</summary>
    public void Flush()
    {
        if (_unwritten is null)
        {
            return;
        }
        using IDisposable locked = folder.Lock();
        List<Reading<T>> readings = files.ReadAll(waitIfBusy: true);
        // What is older than a busy file must stay older.
        Reading<T>[] joined = [.. readings.Skip(readings.FindLastIndex(reading => reading.IsBusy) + 1).Where(reading => reading.Value is not null)];
        T whole = Merge(joined);
        if (joined.Length == 0 || !TryReplace(joined[0].Path, whole))
        {
            files.Add(whole);
        }
        _unwritten = null;
        foreach (Reading<T> absorbed in joined.Skip(1))
        {
            DataFolder.Discard(absorbed.Path);
        }
    }

    private T Merge(IEnumerable<Reading<T>> readings) => readings.Select(reading => reading.Value).Append(_unwritten).OfType<T>().Aggregate(empty, merge);

    private bool TryReplace(string path, T value)
    {
        try
        {
            files.Replace(path, value);
            return true;
        }
        catch (IOException error) when (error.InnerException?.MayBeTemporary() == true)
        {
            return false;
        }
    }
}
