namespace QuaTD.Loop.Tests;

public sealed class AdvanceTests
{
    [Fact]
    public void It_raises_the_frames_now_with_no_pump_or_window()
    {
        using GameLoop loop = new() { FrameRate = 30, UpdateRate = 60 };
        List<FrameTime> updates = [], renders = [];
        loop.Update += (_, time) => updates.Add(time);
        loop.Render += (_, time) => renders.Add(time);
        loop.Advance(TimeSpan.FromSeconds(2));
        Assert.Equal((120, 60, TimeSpan.FromSeconds(2)), (updates.Count, renders.Count, renders[^1].Total));
        Assert.False(loop.IsRunning);
    }

    [Fact]
    public void A_view_without_a_handle_draws() => Ui.OnThread(() =>
    {
        using GameView view = new() { Resolution = new Size(4, 4) };
        List<int> found = [];
        view.Render += (_, e) => found.Add(e.Canvas.Pixels[0]++);
        view.Loop.Advance(TimeSpan.FromSeconds(0.05));
        Assert.Equal([found[0], found[0] + 1, found[0] + 2], found);
    });

    [Fact]
    public void A_handlers_exception_reaches_the_caller_and_ends_the_frames()
    {
        using GameLoop loop = new();
        loop.Update += (_, time) => _ = time.Index == 4 ? throw new FormatException() : 0;
        Assert.Throws<FormatException>(() => loop.Advance(TimeSpan.FromSeconds(1)));
        Assert.Equal(5, loop.GetStatistics().Updates);
        loop.Advance(TimeSpan.FromSeconds(1));
        Assert.Equal(65, loop.GetStatistics().Updates);
    }

    [Fact]
    public void A_running_loop_a_nested_call_and_a_negative_time_are_refused() => Ui.OnThread(() =>
    {
        using GameLoop loop = new();
        loop.Render += (_, _) => loop.Advance(TimeSpan.Zero);
        Assert.Throws<InvalidOperationException>(() => loop.Advance(TimeSpan.FromSeconds(1)));
        Assert.Throws<ArgumentOutOfRangeException>("duration", () => loop.Advance(TimeSpan.FromTicks(-1)));
        loop.Start();
        Assert.Throws<InvalidOperationException>(() => loop.Advance(TimeSpan.Zero));
    });
}
