using System.Diagnostics;
using QuaTD.Play;
using QuaTD.Simulation;
using QuaTD.Storage;
using QuaTD.Testing;
using QuaTD.Tests.Support;

namespace GameBench;

/// <summary>Times the game in its real window, at 1280 × 720. Arguments name the scenes to run; the default is all.</summary>
internal static class Program
{
    private const int Repeats = 7;

    private static readonly (string Name, Action Run)[] Scenes =
    [
        ("start", () => Print("QuaTD.exe, start to first frame", $"{Median(StartToFirstFrame):F0} ms")),
        ("battle", () => Battle("A late wave", LateWave(extraCreeps: 0))),
        // Enough that over 1,000 are left at the end.
        ("crowd", () => Battle("With 1,400 more creeps", LateWave(extraCreeps: 1400))),
        ("snake", Snake),
        ("whole", WholeGame),
    ];

    [STAThread]
    private static int Main(string[] wanted)
    {
        string[] names = [.. Scenes.Select(scene => scene.Name)];
        if (wanted.Except(names).FirstOrDefault() is { } unknown)
        {
            Console.Error.WriteLine($"There is no scene \"{unknown}\". The scenes are: {string.Join(", ", names)}.");
            return 1;
        }
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        Console.WriteLine("| Measure | Figure |\n|---|--:|");
        foreach ((_, Action run) in Scenes.Where(scene => wanted.Length == 0 || wanted.Contains(scene.Name)))
        {
            run();
        }
        return 0;
    }

    private static void Print(string measure, string figure) => Console.WriteLine($"| {measure} | {figure} |");

    private static double Median(Func<double> measure) => Enumerable.Range(0, Repeats).Select(_ => measure()).Order().ElementAt(Repeats / 2);

    private static double MedianMilliseconds(Action action) => Median(() =>
    {
        long start = Stopwatch.GetTimestamp();
        action();
        return Stopwatch.GetElapsedTime(start).TotalMilliseconds;
    });

    private static double StartToFirstFrame()
    {
        using TempFolder data = new();
        Stopwatch elapsed = Stopwatch.StartNew();
        using RunningProgram game = new(new ProcessStartInfo(RunningProgram.PathOf("QuaTD")) { Environment = { [PlayerData.FolderVariable] = data.Path } });
        // The start screen has grass here.
        Eventually.True(() => game.PixelAt(new Point(20, 80)) is { G: > 100, B: < 150 });
        return elapsed.Elapsed.TotalMilliseconds;
    }

    private static Game LateWave(int extraCreeps)
    {
        Game game = new(Map.BuiltIn[1], Difficulty.Hard, seed: 20270103);
        // The break after a crowded wave, which lasts longer than the measurement.
        while (game.Status is { Wave: < 20 } or { NextWaveTicks: 0 } or { CreepCount: < 30 })
        {
            if (game.Status.Outcome != Outcome.Playing)
            {
                throw new InvalidOperationException("This game has no crowded late wave; choose another seed.");
            }
            game.Autoplay();
        }
        foreach (CreepKind kind in extraCreeps > 0 ? (CreepKind[])[CreepKind.Normal, CreepKind.Fast, CreepKind.Armoured, CreepKind.Swarm] : [])
        {
            game.AddPracticeCreeps(kind, extraCreeps / 4, health: 100_000);
        }
        game.TakeEvents();
        return game;
    }

    private static void Battle(string name, Game game)
    {
        using Game scene = Game.Load(game.Save());
        double drawing;
        using (OpenWindow rig = GameRig.Open(game))
        {
            Pace pace = rig.Watch(frames: 512);
            drawing = pace.RenderMilliseconds;
            Print($"{name}: its number; creeps at the start, fewest later; towers", $"{scene.Status.Wave}; {scene.Creeps.Length}, {pace.FewestCreeps}; {scene.Towers.Length}");
            Print($"{name}: frames a second", $"{pace.Rate:F2}, {pace.Dropped} dropped");
            Print($"{name}: bytes a frame", $"{pace.BytesPerFrame:F0}");
            Print($"{name}: drawing the whole window", $"{drawing:F1} ms");

            Print($"{name}: autosave, in the frame", $"{rig.Window.Invoke(() => MedianMilliseconds(rig.Shell.Autosave)):F1} ms");
            rig.Do(rig.Shell.Data.FinishWriting);
            Print($"{name}: load", $"{MedianMilliseconds(() => Match.Resume(rig.Shell.Data.Autosaves.ReadAll().First().Value!).Dispose()):F1} ms");
        }
        foreach (bool plain in (bool[])[false, true])
        {
            using ShapesForm form = new(scene, plain);
            form.Show();
            Application.DoEvents();
            double painting = MedianMilliseconds(form.Refresh);
            Print($"{name}: the board alone in OnPaint, {(plain ? "one shape for each thing" : "the same art")}", $"{painting:F0} ms, {painting / drawing:F0}×");
        }
    }

    /// <summary>The largest map, nearly all of it one route that every spawn shares.</summary>
    private static void Snake()
    {
        const int Side = 128, Spawns = 16;
        IEnumerable<string> rows = Enumerable.Range(0, Side).Select(y => y switch
        {
            0 => new string('S', Spawns).PadRight(Side, '.'),
            Side - 1 => "E".PadRight(Side, '#'),
            _ when y % 2 == 0 => new string('.', Side),
            // Two cells wide, so that a tower fits into a bend and its route must be previewed.
            _ => y % 4 == 1 ? "..".PadLeft(Side, '#') : "..".PadRight(Side, '#'),
        });
        Game game = new(Map.Parse(string.Join('\n', rows)));
        game.CallWave();
        using OpenWindow rig = GameRig.Open(game);
        Print("A 128 × 128 snake with 16 spawns: drawing the whole window", $"{rig.Watch(frames: 512).RenderMilliseconds:F1} ms");
        rig.Do(() =>
        {
            rig.Shell.Playing!.Selection.Hold(TowerKind.Gun);
            rig.Shell.Playing.Selection.Cursor = new Cell(Side - 2, 1);
        });
        Print("The same, previewing a tower's route", $"{rig.Watch(frames: 512).RenderMilliseconds:F1} ms");
    }

    private static void WholeGame()
    {
        Game game = new(Map.BuiltIn[0]);
        game.Autoplay();
        using OpenWindow rig = GameRig.Open(game);
        rig.LetTheBotPlay();
        foreach (int wave in (int[])[2, 10, 20, 30])
        {
            rig.Until(() => game.Status.Wave >= wave);
            using Process process = Process.GetCurrentProcess();
            Print($"A whole game, wave {wave}: working set; live managed objects", $"{process.WorkingSet64 / 1e6:F0} MB; {GC.GetTotalMemory(true) / 1e6:F1} MB");
        }
        rig.Until(() => game.Status.Outcome != Outcome.Playing && rig.Window.View.Loop.OnDemand);

        TimeSpan before = Environment.CpuUsage.TotalTime, rest = TimeSpan.FromSeconds(5);
        Thread.Sleep(rest);
        Print("A still screen: CPU", $"{(Environment.CpuUsage.TotalTime - before) / rest:P1}");
    }
}
