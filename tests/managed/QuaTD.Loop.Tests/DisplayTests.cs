using System.ComponentModel;

namespace QuaTD.Loop.Tests;

public sealed class DisplayTests
{
    [Fact]
    public void A_view_follows_its_monitor_until_it_is_given_a_rate() => Ui.Run(async form =>
    {
        using StandInMonitor monitor = new(75);
        GameView view = new() { Parent = form };
        Frames frames = new(view.Loop);
        await Ui.Until(form, () => view.Loop.IsSyncedToDisplay);
        await frames.FullRate(75);
        Assert.Equal(75, view.Loop.RefreshRate, 0.1);

        view.Loop.FrameRate = 60;
        Assert.False(view.Loop.SyncToDisplay || view.Loop.IsSyncedToDisplay);
        await frames.FullRate(60);
    });

    [Fact]
    public void The_lock_holds_under_a_message_box_and_counts_a_slow_frames_refreshes() => Ui.Run(async form =>
    {
        using StandInMonitor monitor = new(50);
        Frames frames = new(new GameLoop(form) { FrameRate = 25 });
        await Ui.Until(form, () => frames.Loop.RefreshesPerFrame == 2);
        Task closed = Win32.CloseDialog("Locked", () =>
        {
            frames.WaitForFullRate();
            Eventually.True(() => form.Invoke(() => frames.Loop.IsSyncedToDisplay));
        });
        MessageBox.Show(form, "Text", "Locked");
        await closed;

        long before = frames.Loop.MissedRefreshes;
        int delay = 70;
        frames.Loop.Render += (_, _) => Thread.Sleep(frames.Loop.IsSyncedToDisplay ? Interlocked.Exchange(ref delay, 0) : 0);
        await Ui.Until(() => delay == 0);
        await frames.More();
        Assert.True(frames.Loop.MissedRefreshes >= before + 2);
    });

    [Fact]
    public void Without_blanks_the_frame_rate_is_the_fallback() => Ui.Run(async form =>
    {
        Frames frames = new(new GameLoop(form) { FrameRate = 40, SyncToDisplay = true });
        await frames.FullRate();
        Assert.Equal((false, 0.0, 0), (frames.Loop.IsSyncedToDisplay, frames.Loop.RefreshRate, frames.Loop.RefreshesPerFrame));
    });

    [Theory]
    [InlineData(null, null, true)]
    [InlineData(60.0, null, false)]
    [InlineData(null, false, false)]
    [InlineData(60.0, true, true)]
    [InlineData(30.0, true, true)]
    public void What_the_designer_writes_for_a_view_gives_the_same_sync_in_any_order(double? rate, bool? sync, bool expected) => Ui.OnThread(() =>
    {
        using GameView designed = new();
        designed.Loop.SyncToDisplay = sync ?? true;
        PropertyDescriptorCollection all = TypeDescriptor.GetProperties(designed.Loop);
        PropertyDescriptor[] properties = [all[nameof(GameLoop.FrameRate)]!, all[nameof(GameLoop.SyncToDisplay)]!];
        if (sync is null)
        {
            properties[1].ResetValue(designed.Loop);
        }
        if (rate is not null)
        {
            designed.Loop.FrameRate = rate.Value;
        }

        foreach (IEnumerable<PropertyDescriptor> order in new[] { properties, Enumerable.Reverse(properties) })
        {
            using GameView rebuilt = new();
            foreach (PropertyDescriptor property in order.Where(each => each.ShouldSerializeValue(designed.Loop)))
            {
                property.SetValue(rebuilt.Loop, property.GetValue(designed.Loop));
            }
            Assert.Equal((expected, expected), (designed.Loop.SyncToDisplay, rebuilt.Loop.SyncToDisplay));
        }
    });

    [Fact]
    public void A_pacing_handle_gives_one_frame_for_each_signal_under_a_message_box_too() => Ui.Run(async form =>
    {
        using Semaphore semaphore = new(0, 100);
        Frames frames = new(new GameLoop(form) { PacingHandle = semaphore });
        semaphore.Release(7);
        await Ui.Until(() => frames.Renders == 7);
        Task closed = Win32.CloseDialog("Paced", () =>
        {
            semaphore.Release(30);
            Eventually.True(() => frames.Renders >= 37);
        });
        MessageBox.Show(form, "Text", "Paced");
        await closed;
        await Ui.AWhile();
        Assert.Equal(37, frames.Renders);

        frames.Loop.PacingHandle = null;
        await frames.FullRate();
    });

    [Fact]
    public void A_pacing_handle_is_kept_open_while_in_use_and_a_useless_one_is_refused() => Ui.Run(async form =>
    {
        using GameLoop loop = new(form);
        using Mutex mutex = new();
        Semaphore semaphore = new(3, 3);
        loop.PacingHandle = semaphore;
        semaphore.Dispose();
        AutoResetEvent closed = new(false);
        closed.Dispose();
        Assert.Throws<ArgumentException>(nameof(loop.PacingHandle), () => loop.PacingHandle = mutex);
        Assert.Throws<ObjectDisposedException>(() => loop.PacingHandle = closed);
        Frames frames = new(loop);
        await Ui.Until(() => frames.Renders == 3);
    });
}
