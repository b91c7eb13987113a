using System.Diagnostics;

namespace QuaTD.Loop.Tests;

public sealed class SurroundingsTests
{
    [Fact]
    public void A_view_on_another_tab_renders_only_while_it_shows() => Ui.Run(async form =>
    {
        GameView view = new();
        TabControl tabs = new() { Parent = form, Dock = DockStyle.Fill, TabPages = { new TabPage(), new TabPage { Controls = { view } } } };
        Frames frames = new(view.Loop);
        await AssertOnlyUpdates(frames);
        tabs.SelectedIndex = 1;
        await frames.More();
        tabs.SelectedIndex = 0;
        await AssertOnlyUpdates(frames);
    });

    [Fact]
    public void A_minimised_window_updates_without_rendering_and_comes_back() => Ui.Run(async form =>
    {
        Frames frames = new(new Panel { Parent = form });
        await frames.More();
        form.WindowState = FormWindowState.Minimized;
        await AssertOnlyUpdates(frames);
        form.WindowState = FormWindowState.Normal;
        await frames.FullRate();
    });

    [Fact]
    public void Another_application_caps_the_rate_without_losing_game_time() => Ui.Run(async form =>
    {
        Frames frames = new(new GameLoop(form) { FrameRate = 30, BackgroundFrameRate = 5, MaxCatchUp = TimeSpan.FromMinutes(1) });
        TimeSpan lag = default;
        frames.Loop.Update += (_, time) => lag = GameClock.Now - time.Total;
        await frames.FullRate();
        TimeSpan lagBefore = lag;

        using RunningProgram other = await Task.Run(() => new RunningProgram(new ProcessStartInfo(RunningProgram.PathOf("MovingSquare"))));
        await Ui.Until(form, () => frames.Loop.IsInBackground);
        await frames.FullRate(5);

        // No frame is due for ten seconds, so only the activation itself can bring them back.
        frames.Loop.BackgroundFrameRate = 0.1;
        long activated = Stopwatch.GetTimestamp();
        await Ui.Activate(form);
        await frames.More(1);
        Assert.InRange(Stopwatch.GetElapsedTime(activated).TotalSeconds, 0, 1);
        await frames.FullRate();
        await Ui.Until(() => (lag - lagBefore).Duration() < TimeSpan.FromMilliseconds(100) || lag < lagBefore);
        Assert.Equal(TimeSpan.Zero, frames.Loop.GetStatistics().LostTime);
    });

    [Fact]
    public void The_programs_own_other_window_counts_as_active() => Ui.Run(async form =>
    {
        Frames frames = new(new GameLoop(form) { FrameRate = 30, BackgroundFrameRate = 1 });
        using Form tools = new();
        tools.Show();
        await Ui.Activate(tools);
        await frames.FullRate();
    });

    [Fact]
    public void On_demand_nothing_wakes_until_some_thread_asks() => Ui.Run(async form =>
    {
        Frames frames = new(new GameLoop(form) { OnDemand = true });
        int idles = 0;
        Application.Idle += (_, _) => idles++;
        Task Quiet() => Ui.Until(() =>
        {
            int before = idles;
            Thread.Sleep(500);
            return idles == before;
        });

        await Quiet();
        Assert.Equal(0, frames.Renders);
        Assert.Equal(TimeSpan.MaxValue, frames.Loop.NextFrameTime);
        await Task.Run(() =>
        {
            frames.Loop.RequestFrame();
            Eventually.True(() => frames.Renders > 0);
        });
        await Quiet();
        Assert.Equal((1, 1), (frames.Updates, frames.Renders));
    });

    private static async Task AssertOnlyUpdates(Frames frames)
    {
        (int renders, int target) = (frames.Renders, frames.Updates + 10);
        await Ui.Until(() => frames.Updates >= target);
        Assert.Equal((renders, true), (frames.Renders, frames.Loop.IsHidden));
    }
}
