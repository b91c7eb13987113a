using QuaTD.Simulation;
using QuaTD.Storage;

namespace QuaTD.Tests.Support;

/// <summary>What other programs do to the player's files, and things to store in them.</summary>
internal static class Stored
{
    /// <summary>Keeps tests of busy files short.</summary>
    public static readonly TimeSpan ShortTimeout = TimeSpan.FromMilliseconds(50);

    private static readonly Map Safe = Map.Parse("name: Safe\nlives: 9999\n\nS.E");

    public static PlayerData Open(this TempFolder folder) => new(folder.Path, ShortTimeout);

    /// <summary>As a virus scanner does: nobody else may open the file.</summary>
    public static FileStream Lock(this TempFolder folder, string name) => File.Open(folder[name], FileMode.Open, FileAccess.Read, FileShare.None);

    /// <summary>As a backup program does: others may read the file, but not replace it.</summary>
    public static FileStream HoldForReading(this TempFolder folder, string name) => File.OpenRead(folder[name]);

    public static string[] Names(this TempFolder folder) => [.. Directory.GetFiles(folder.Path).Select(path => Path.GetFileName(path)).Order(StringComparer.Ordinal)];

    /// <summary>A copy of a fixture, which itself is never written to.</summary>
    public static void Fill(this TempFolder folder, string fixture)
    {
        foreach (string file in Directory.GetFiles(Path.Combine(AppContext.BaseDirectory, "Fixtures", fixture)))
        {
            File.Copy(file, folder[Path.GetFileName(file)], overwrite: true);
        }
    }

    public static SavedGame GameAt(int wave, Guid? match = null)
    {
        using Game game = new(Safe);
        while (game.Status.Wave < wave)
        {
            game.Step(30);
            game.CallWave();
        }
        return new SavedGame(match ?? Guid.NewGuid(), 0, DateTimeOffset.Now, game.Save(), null);
    }

    public static Score Ending(long points) => new(Guid.NewGuid(), Map.BuiltIn[0].Fingerprint, Difficulty.Normal, points, 7, false, 0, DateTimeOffset.Now);
}
