using System.Diagnostics;
using QuaTD.Loop;
using QuaTD.Simulation;
using QuaTD.Storage;
using QuaTD.Testing;
using QuaTD.Tests.Support;
using QuaTD.Widgets;

namespace GameBench;

internal sealed record Pace(double Rate, long Dropped, double RenderMilliseconds, double BytesPerFrame, int FewestCreeps)
{
    public string RateAndTime => $"{Rate:F2}, {Dropped} dropped; {RenderMilliseconds:F1} ms";
}

/// <summary>Drives and watches a game in the real window.</summary>
internal static class GameRig
{
    public static OpenWindow Open(Game? game, int frameRate = 60)
    {
        OpenWindow open = new(game, new Settings(PauseInBackground: false, ShowHints: false, FrameRate: frameRate));
        // Nobody may be there to activate the window.
        open.Do(() => open.Loop.BackgroundFrameRate = double.PositiveInfinity);
        // A pointer that happened to lie on the board would have the creeps that pass it labelled.
        open.Do(() => RealInput.MoveTo(open.Window.Location));
        return open;
    }

    /// <summary>At the highest frame rate, so that an answer does not wait for the next frame to be due.</summary>
    public static OpenWindow OpenToTimeInput(Game? game) => Open(game, frameRate: 1000);

    /// <summary>At the fastest speed, and the bot adds six ticks of its own to each of the window's. It acts on round tick numbers, and seven divides few of them.</summary>
    public static void LetTheBotPlay(this OpenWindow open) => open.Window.Invoke(() =>
    {
        open.Shell.Playing!.Match.Speed = 8;
        open.Loop.Update += (_, _) =>
        {
            open.Game.Autoplay(6);
            open.Shell.Playing.React();
        };
    });

    public static double TimeUntilShown<T>(this OpenWindow open, params Keys[] keys) =>
        open.TimeUntilShown<T>([.. keys.Select(key => new Input(InputKind.Key, key))]);

    /// <summary>Milliseconds from some input to the end of the first frame with a <typeparamref name="T"/> on top.</summary>
    public static double TimeUntilShown<T>(this OpenWindow open, params Input[] inputs)
    {
        // As long as a quick player takes between two keys.
        Thread.Sleep(150);
        TaskCompletionSource<double> shown = new();
        Stopwatch elapsed = Stopwatch.StartNew();
        open.Do(() =>
        {
            Array.ForEach(inputs, open.Shell.Handle);
            open.Loop.Render += Note;
        });
        return shown.Task.WaitAsync(TimeSpan.FromSeconds(30)).Result;

        void Note(object? sender, FrameTime time)
        {
            if (open.Shell.Top is T)
            {
                open.Loop.Render -= Note;
                shown.SetResult(elapsed.Elapsed.TotalMilliseconds);
            }
        }
    }

    /// <summary>Follows some frames, once the sprites are ready.</summary>
    public static Pace Watch(this OpenWindow open, int frames)
    {
        open.Until(() => open.Loop.GetStatistics().Frames > 30 && open.Shell.Playing!.Board.Sprites.IsPrepared);
        TaskCompletionSource<Pace> done = new();
        GameLoop loop = open.Loop;
        (int seen, int fewest, long bytes, long dropped, TimeSpan start) = (0, int.MaxValue, 0, 0, default);
        open.Window.Invoke(() => loop.Render += Note);
        return done.Task.Result;

        void Note(object? sender, FrameTime time)
        {
            fewest = Math.Min(fewest, open.Game.Creeps.Length);
            // The first of these frames follows Invoke, which allocates.
            if (++seen == 2)
            {
                (bytes, dropped, start) = (GC.GetAllocatedBytesForCurrentThread(), loop.GetStatistics().DroppedFrames, GameClock.Now);
            }
            else if (seen == frames + 2)
            {
                bytes = GC.GetAllocatedBytesForCurrentThread() - bytes;
                LoopStatistics now = loop.GetStatistics();
                double rate = frames / (GameClock.Now - start).TotalSeconds;
                done.SetResult(new Pace(rate, now.DroppedFrames - dropped, now.RenderTime.P50.TotalMilliseconds, (double)bytes / frames, fewest));
            }
        }
    }
}
