namespace QuaTD.Storage.Files;

/// <summary>
/// The files "name.json", "name (2).json" and so on. A write either replaces the one file that its caller names,
/// or takes a free name. The parser throws <see cref="InvalidDataException"/> for a damaged file.
/// </summary>
internal sealed class FileSeries<T>(DataFolder folder, string name, Func<Stream, T> parse)
    where T : class
{
    /// <summary>The files that exist, from the first written to the last.</summary>
    public IEnumerable<string> Paths => folder.Find($"{name}*.json")
        .Where(file => NumberOf(file.Name) > 0)
        .OrderBy(file => file.LastWriteTimeUtc)
        .ThenBy(file => NumberOf(file.Name))
        .Select(file => Path.Combine(folder.Path, file.Name));

    public Reading<T> Read(string path, bool waitIfBusy)
    {
        try
        {
            using FileStream stream = folder.Open(path, waitIfBusy);
            return new(path, parse(stream));
        }
        catch (Exception error) when (error is FileNotFoundException or DirectoryNotFoundException)
        {
            return new(path);
        }
        catch (Exception error) when (error.IsFileFailure())
        {
            return new(path, Problem: error.Explain(path, "read"), IsBusy: error is not InvalidDataException);
        }
    }

    /// <summary>A folder that cannot be listed counts as one busy file.</summary>
    public List<Reading<T>> ReadAll(bool waitIfBusy)
    {
        try
        {
            return [.. Paths.Select(path => Read(path, waitIfBusy)).Where(reading => !reading.IsMissing)];
        }
        catch (Exception error) when (error.IsFileFailure())
        {
            return [new(folder.Path, Problem: $"The folder cannot be read. {error.Message}", IsBusy: true)];
        }
    }

    public void Replace(string path, T value) => folder.Write(path, replace: true, stream => JsonFormat.Write(stream, value));

    /// <summary>Returns the path that it took.</summary>
    public string Add(T value)
    {
        string path = Enumerable.InfiniteSequence(1, 1).Select(number => Path.Combine(folder.Path, NameOf(number))).First(path => !Path.Exists(path));
        folder.Write(path, replace: false, stream => JsonFormat.Write(stream, value));
        return path;
    }

    private string NameOf(int number) => number == 1 ? $"{name}.json" : $"{name} ({number}).json";

    // Zero for a file that only begins alike, such as "scores - Copy.json".
    private int NumberOf(string file)
    {
        int number = int.TryParse(Path.GetFileNameWithoutExtension(file).AsSpan(name.Length).Trim(" ()"), out int parsed) ? parsed : 1;
        return file.Equals(NameOf(number), StringComparison.OrdinalIgnoreCase) ? number : 0;
    }
}
