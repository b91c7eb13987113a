using System.Diagnostics;
using QuaTD.Simulation;
using QuaTD.Tests.Support;
using static GameBench.Figures;

namespace GameBench;

/// <summary>Games that run in the real window, at 1280 × 720.</summary>
internal static class BattleScenes
{
    public static void Battle(string name, Game game)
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
        }
        foreach (bool plain in (bool[])[false, true])
        {
            using ShapesForm form = new(scene, plain);
            form.Show();
            Application.DoEvents();
            double painting = Repeat(() => Milliseconds(form.Refresh)).Median();
            Print($"{name}: the board alone in OnPaint, {(plain ? "one shape for each thing" : "the same art")}", $"{painting:F0} ms, {painting / drawing:F0}×");
        }
    }

    public static void Snake()
    {
        Game game = Games.Snake();
        game.CallWave();
        using OpenWindow rig = GameRig.Open(game);
        Print("A 128 × 128 snake with 16 spawns: drawing the whole window", $"{rig.Watch(frames: 512).RenderMilliseconds:F1} ms");
        rig.Do(() =>
        {
            rig.Shell.Playing!.Selection.Hold(TowerKind.Gun);
            rig.Shell.Playing.Selection.Cursor = new Cell(Games.LargestSide - 2, 1);
        });
        Print("The same, previewing a tower's route", $"{rig.Watch(frames: 512).RenderMilliseconds:F1} ms");
    }

    public static void Endless()
    {
        foreach (int wave in (int[])[35, 100])
        {
            // No bot lasts so long on the usual 20 lives.
            Game game = Games.OpenField(27, 17, "lives: 9999").PlayedUntil(status => status.Wave == wave);
            using OpenWindow rig = GameRig.Open(game);
            rig.Press(Keys.R);
            Pace pace = rig.Watch(frames: 512);
            Print(
                $"Endless play at 8× from wave {wave}, with {rig.Window.Invoke(() => game.Towers.Length)} towers: frames a second; drawing",
                pace.RateAndTime);
        }
    }

    public static void WholeGame()
    {
        Game game = new(Map.BuiltIn[0]);
        game.Autoplay();
        using OpenWindow rig = GameRig.Open(game);
        rig.LetTheBotPlay();
        foreach (int wave in (int[])[2, 10, 20, 30])
        {
            rig.Until(() => game.Status.Outcome == Outcome.Lost ? throw new InvalidOperationException("The bot lost.") : game.Status.Wave >= wave);
            using Process process = Process.GetCurrentProcess();
            Print($"A whole game, wave {wave}: working set; live managed objects", $"{process.WorkingSet64 / 1e6:F0} MB; {GC.GetTotalMemory(true) / 1e6:F1} MB");
        }
        rig.Until(() => game.Status.Outcome != Outcome.Playing && rig.Loop.OnDemand);
        Print("The result screen, its first 5 s: CPU", $"{CpuDuring(TimeSpan.FromSeconds(5)):P2}");
        Print("The result screen, its next 5 s: CPU", $"{CpuDuring(TimeSpan.FromSeconds(5)):P2}");
    }

    private static double CpuDuring(TimeSpan time)
    {
        TimeSpan before = Environment.CpuUsage.TotalTime;
        Thread.Sleep(time);
        return (Environment.CpuUsage.TotalTime - before) / time;
    }
}
