using System.Diagnostics;
using LoopLab.Measuring;
using QuaTD.Loop;

namespace LoopLab.Wide;

/// <summary>What the calls cost, and what a running loop adds to the thread's other work. For the UI thread.</summary>
internal static class CallCosts
{
    public static (string, double)[] Measure(Form form) =>
    [
        .. Queries(),
        Advance("an hour", 60, TimeSpan.FromHours(1)),
        Advance("a minute of 10,000 updates a second", 10_000, TimeSpan.FromMinutes(1)),
        .. OtherWork(form, withLoop: false),
        .. OtherWork(form, withLoop: true),
    ];

    private static GameLoop LoopWithHandlers()
    {
        GameLoop loop = new();
        loop.Update += (_, _) => { };
        loop.Render += (_, _) => { };
        return loop;
    }

    private static (string, double)[] Queries()
    {
        using GameLoop loop = LoopWithHandlers();
        loop.Advance(TimeSpan.FromSeconds(10));
        var frames = new FrameTiming[GameLoop.RecentFrameCount];
        TimeSpan period = TimeSpan.FromSeconds(1.0 / 60);
        return Compare(
            ("GameLoop.IsAppIdle", () => _ = GameLoop.IsAppIdle),
            ("PeekMessage", () => Win32.QueueIsEmpty()),
            ("GameClock.Now", () => _ = GameClock.Now),
            ("Stopwatch.GetTimestamp", () => Stopwatch.GetTimestamp()),
            ("Setting FrameRate", () => loop.FrameRate = 60),
            ("RefreshRate", () => _ = loop.RefreshRate),
            ("One frame of Advance, then GetStatistics", AdvanceAndAsk),
            ("GetRecentFrames", () => loop.GetRecentFrames(frames)),
            ("Advance by one frame", () => loop.Advance(period)));

        void AdvanceAndAsk()
        {
            loop.Advance(period);
            loop.GetStatistics();
        }
    }

    private static (string, double) Advance(string name, double updateRate, TimeSpan duration)
    {
        using GameLoop loop = LoopWithHandlers();
        loop.UpdateRate = updateRate;
        return ($"Advance by {name}, ms", Time(() => loop.Advance(duration)).TotalMilliseconds);
    }

    private static (string, double)[] OtherWork(Form form, bool withLoop)
    {
        const int Backlog = 5000, Buttons = 100;
        using GameLoop loop = new() { Enabled = withLoop };
        using Panel panel = new() { Parent = form, Dock = DockStyle.Fill };
        string which = withLoop ? "beside a loop" : "with no loop";
        nint window = panel.Handle;
        Application.DoEvents();
        var sending = Compare(($"SendMessage {which}", () => Win32.SendMessageW(window, Win32.App, 0, 0)));

        for (int i = 0; i < Backlog; i++)
        {
            Win32.PostMessageW(window, Win32.App, 0, 0);
        }
        TimeSpan backlog = Time(Application.DoEvents);
        TimeSpan building = Time(() =>
        {
            panel.Controls.AddRange([.. Enumerable.Range(0, Buttons).Select(i => new Button { Location = new Point(i, i) })]);
            panel.Dispose();
        });
        return
        [
            .. sending,
            ($"A backlog {which}, ns a message", backlog.TotalNanoseconds / Backlog),
            ($"Adding and disposing {Buttons} buttons {which}, ms", building.TotalMilliseconds),
        ];
    }

    // In short batches by turns, so that each call meets the same machine.
    private static (string, double)[] Compare(params (string Name, Action Call)[] calls)
    {
        const int Batch = 50;
        var batches = Enumerable.Range(0, 60).SelectMany(_ => calls).Select(each => (each.Name, Time(each.Call, Batch).TotalNanoseconds));
        return [.. batches.GroupBy(batch => batch.Name, batch => batch.TotalNanoseconds / Batch).Select(group => ($"{group.Key}, ns a call", group.Quantile(0.5)))];
    }

    private static TimeSpan Time(Action call, int count = 1)
    {
        long start = Stopwatch.GetTimestamp();
        for (int i = 0; i < count; i++)
        {
            call();
        }
        return Stopwatch.GetElapsedTime(start);
    }
}
