using System.Diagnostics;
using System.Text.RegularExpressions;

namespace QuaTD.Storage.Files;

/// <summary>The folder of the player's files: whole writes, one writer at a time, and a short wait for a file that is busy.</summary>
internal sealed partial class DataFolder(string path, TimeSpan busyTimeout)
{
    public const string LockName = "writing.lock";

    private static readonly TimeSpan LockTimeout = TimeSpan.FromSeconds(5);

    public string Path => path;

    public IEnumerable<FileInfo> Find(string pattern) => Directory.Exists(path) ? new DirectoryInfo(path).EnumerateFiles(pattern) : [];

    /// <summary>Keeps other instances of the game from writing, so that a read and the write that it leads to are one step.</summary>
    public IDisposable Lock()
    {
        try
        {
            Directory.CreateDirectory(path);
            // Windows closes, and so deletes, the file of a process that is killed.
            return Retry(
                () => new FileStream(System.IO.Path.Combine(path, LockName), FileMode.OpenOrCreate, FileAccess.Write, FileShare.None, 0, FileOptions.DeleteOnClose),
                error => error.IsSharingViolation() ? LockTimeout : busyTimeout);
        }
        catch (Exception error) when (error.IsFileFailure())
        {
            throw new IOException(error.IsSharingViolation() ? $"Another Qua TD is still writing to {path}." : $"Nothing can be written to {path}. {error.Message}", error);
        }
    }

    public FileStream Open(string file, bool waitIfBusy) => Retry(
        () => new FileStream(file, FileMode.Open, FileAccess.Read, FileShare.Read | FileShare.Delete),
        _ => waitIfBusy ? busyTimeout : TimeSpan.Zero);

    /// <summary>The file gets its name only once it is whole and on the disk, so a crash or a full disk leaves the old one. Needs the lock.</summary>
    public void Write(string file, bool replace, Action<Stream> write)
    {
        string temporary = $"{file}.{Environment.ProcessId}.tmp";
        try
        {
            using (FileStream stream = new(temporary, FileMode.Create, FileAccess.Write))
            {
                write(stream);
                stream.Flush(flushToDisk: true);
            }
            Retry(() => File.Move(temporary, file, replace));
        }
        catch (Exception error) when (error.IsFileFailure())
        {
            Discard(temporary);
            throw new IOException(error.Explain(file, "written"), error);
        }
    }

    /// <summary>Deletes a file that is of no more use. One that is busy does no harm, and goes another time.</summary>
    public static void Discard(string file)
    {
        try
        {
            File.Delete(file);
        }
        catch (Exception error) when (error.IsFileFailure())
        {
        }
    }

    /// <summary>Deletes the temporary files that a killed game left. While the lock is held, nobody is writing one.</summary>
    public void DeleteLeftovers()
    {
        string[] leftovers = [.. Find("*.tmp").Where(file => TemporaryName().IsMatch(file.Name)).Select(file => file.FullName)];
        if (leftovers.Length > 0)
        {
            using IDisposable locked = Lock();
            Array.ForEach(leftovers, Discard);
        }
    }

    // The folder may be one that the player chose, with other programs' files in it.
    [GeneratedRegex(@"^(autosave|previous-game|save-\d|scores|settings)( \(\d+\))?\.json\.\d+\.tmp$")]
    private static partial Regex TemporaryName();

    private static T Retry<T>(Func<T> attempt, Func<Exception, TimeSpan> timeoutFor)
    {
        for (Stopwatch waited = Stopwatch.StartNew(); ; Thread.Sleep(20))
        {
            try
            {
                return attempt();
            }
            catch (Exception error) when (error.MayBeTemporary() && waited.Elapsed < timeoutFor(error))
            {
            }
        }
    }

    private void Retry(Action attempt) => Retry(
        () =>
        {
            attempt();
            return true;
        },
        _ => busyTimeout);
}
