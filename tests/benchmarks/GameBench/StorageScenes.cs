using System.Diagnostics;
using QuaTD.Screens;
using QuaTD.Screens.Dialogs;
using QuaTD.Screens.Playing;
using QuaTD.Simulation;
using QuaTD.Storage;
using QuaTD.Storage.Files;
using QuaTD.Testing;
using QuaTD.Tests.Support;
using static GameBench.Figures;

namespace GameBench;

/// <summary>Starting, saving and loading. In the window, each is timed from its key to the frame that shows the result.</summary>
internal static class StorageScenes
{
    private const int ManySaves = 100;
    private const int ManyScores = 2000;

    public static void Start()
    {
        using TempFolder data = new();
        Print("QuaTD.exe, start to first frame, with no files", $"{Repeat(() => StartToFirstFrame(data)).Median():F0} ms");
        AddAutosaves(data, ManySaves);
        Score[] scores = [.. Enumerable.Range(0, ManyScores).Select(i =>
            new Score(Guid.NewGuid(), (ulong)i / ScoreBook.Places, Difficulty.Normal, i, 30, true, 0, DateTimeOffset.Now, Rules.ScoreScale, 1, 1))];
        Series<ScoreBook>(data, "scores", ScoreBook.Parse).Add(new ScoreBook(scores));
        Print($"The same, with {ManySaves} saves and {ManyScores} scores", $"{Repeat(() => StartToFirstFrame(data)).Median():F0} ms");
    }

    public static void Saves()
    {
        foreach (int count in (int[])[1, ManySaves])
        {
            using OpenWindow rig = GameRig.OpenToTimeInput(null);
            AddAutosaves(rig.Folder, count);
            Print($"The Load dialog, with {count} saved", Repeat(() =>
            {
                double opening = rig.TimeUntilShown<LoadDialog>(Keys.F9);
                rig.TimeUntilShown<StartScreen>(Keys.Escape);
                return opening;
            }).MedianAndFirst());
        }
        SaveAndLoad("A late wave", Games.LateWave());
        SaveAndLoad("With 1,400 more creeps", Games.Crowd());
    }

    private static void SaveAndLoad(string name, Game game)
    {
        using OpenWindow rig = GameRig.OpenToTimeInput(game);
        rig.Press(Keys.Space);
        Print($"{name}: saving to a slot", Repeat(() =>
        {
            File.Delete(rig.Folder["save-1.json"]);
            rig.TimeUntilShown<SaveDialog>(Keys.F5);
            return rig.TimeUntilShown<PlayScreen>(Keys.D1);
        }).MedianAndFirst());
        Print($"{name}: leaving for the start screen", Repeat(() =>
        {
            double leaving = rig.TimeUntilShown<StartScreen>(Keys.M, Keys.X);
            rig.TimeUntilShown<PlayScreen>(Keys.C);
            return leaving;
        }).MedianAndFirst());
        Print($"{name}: loading a slot", Repeat(() =>
        {
            rig.TimeUntilShown<LoadDialog>(Keys.F9);
            return rig.TimeUntilShown<PlayScreen>(Keys.D1);
        }).MedianAndFirst());

        long bytes = 0;
        double[] calls = Repeat(() =>
        {
            rig.TimeUntilShown<LoadDialog>(Keys.F9);
            rig.TimeUntilShown<PlayScreen>(Keys.D1);
            return rig.Window.Invoke(() =>
            {
                long before = GC.GetAllocatedBytesForCurrentThread();
                double calling = Milliseconds(() => rig.Press(Keys.N));
                bytes = GC.GetAllocatedBytesForCurrentThread() - before;
                return calling;
            });
        });
        Print($"{name}: starting a wave, with its autosave", $"{calls.Median():F1} ms, {bytes / 1000} KB");
    }

    private static FileSeries<T> Series<T>(TempFolder folder, string name, Func<Stream, T> parse)
        where T : class => new(new DataFolder(folder.Path, TimeSpan.Zero), name, parse);

    private static void AddAutosaves(TempFolder folder, int count)
    {
        using Game game = Games.LateWave();
        byte[] earlier = game.Save();
        game.Step(100);
        for (int i = 0; i < count; i++)
        {
            Series<SavedGame>(folder, "autosave", SavedGame.Parse).Add(new SavedGame(Guid.NewGuid(), 0, DateTimeOffset.Now, game.Save(), earlier));
        }
    }

    private static double StartToFirstFrame(TempFolder data)
    {
        Stopwatch elapsed = Stopwatch.StartNew();
        using RunningProgram game = new(new ProcessStartInfo(RunningProgram.PathOf("QuaTD")) { Environment = { [PlayerData.FolderVariable] = data.Path } });
        // The start screen has grass here.
        Eventually.True(() => game.PixelAt(new Point(20, 80)) is { G: > 100, B: < 150 });
        return elapsed.Elapsed.TotalMilliseconds;
    }
}
