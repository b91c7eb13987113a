using System.Runtime.CompilerServices;

namespace QuaTD.Loop.Tests;

public sealed class LifetimeTests
{
    [Theory]
    [InlineData("Stop")]
    [InlineData("Dispose")]
    [InlineData("Close")]
    public void No_handler_follows_an_end_in_the_first_frame(string how) => Ui.Run(async _ =>
    {
        using Form form = new();
        form.Show();
        GameLoop loop = new(form) { TimeScale = 8 };
        int calls = 0;
        Action end = how switch { "Stop" => loop.Stop, "Dispose" => loop.Dispose, _ => form.Close };
        loop.Update += (_, _) =>
        {
            calls++;
            end();
        };
        loop.Update += (_, _) => calls++;
        loop.Render += (_, _) => calls++;
        loop.Start();
        await Ui.Until(() => calls > 0);
        await Ui.AWhile();
        Assert.Equal(1, calls);
        Assert.False(loop.IsRunning);
    });

    [Theory]
    [InlineData(0.1, 1)]
    [InlineData(60, 10)]
    public void Closing_in_a_frame_ends_Application_Run_and_another_can_follow(double rate, int lastFrame) => Ui.OnThread(() =>
    {
        for (int run = 0; run < 3; run++)
        {
            using Form form = new();
            GameView view = new() { Parent = form };
            view.Loop.FrameRate = rate;
            int renders = 0;
            TimeSpan closed = default;
            view.Render += (_, e) =>
            {
                if (++renders == lastFrame)
                {
                    form.Close();
                }
                closed = GameClock.Now;
                e.Canvas.Clear(Color.Red);
            };
            Application.Run(form);
            Assert.Equal(lastFrame, renders);
            Assert.InRange((GameClock.Now - closed).TotalSeconds, 0, 5);
        }
    });

    [Fact]
    public void A_loop_that_nobody_refers_to_survives_a_collection_in_every_frame() => Ui.Run(async _ =>
    {
        int renders = 0;
        StartOwnerless(() =>
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            renders++;
        });
        await Ui.Until(() => renders >= 20);
    });

    [Fact]
    public void Disposing_the_owner_leaves_nothing_that_holds_the_loop() => Ui.Run(async form =>
    {
        WeakReference loop = StartOnPanel(form);
        await Ui.AWhile();
        form.Controls[0].Dispose();
        await Ui.Until(() =>
        {
            GC.Collect();
            return !loop.IsAlive;
        });
    });

    [Fact]
    public void A_loop_may_start_before_its_owner_has_a_handle_and_outlives_a_new_one() => Ui.Run(async _ =>
    {
        using Form form = new();
        Frames frames = new(form);
        await Ui.Until(() => frames.Updates >= 3);
        Assert.False(form.IsHandleCreated);
        Assert.Equal(0, frames.Renders);

        form.Show();
        await frames.More();
        nint first = form.Handle;
        form.ShowInTaskbar = false;
        Assert.NotEqual(first, form.Handle);
        await frames.More();
    });

    [Fact]
    public void A_closed_dialogs_loops_rest_until_it_is_shown_again() => Ui.Run(async form =>
    {
        using Form dialog = new();
        Panel sometimesHidden = new() { Parent = dialog };
        Frames own = new(dialog), panels = new(sometimesHidden);
        for (int showing = 0; showing < 2; showing++)
        {
            int target = Math.Max(own.Updates, panels.Updates) + 5;
            Task closing = Task.Run(async () =>
            {
                await Ui.Until(() => own.Updates >= target && panels.Updates >= target && dialog.IsHandleCreated);
                form.Invoke(dialog.Close);
            });
            dialog.ShowDialog(form);
            await closing;
            (int, int) atClose = (own.Updates, panels.Updates);
            await Ui.AWhile();
            Assert.Equal(atClose, (own.Updates, panels.Updates));
            sometimesHidden.Visible = false;
        }
        Assert.Equal(TimeSpan.Zero, own.Loop.GetStatistics().LostTime);
    });

    [Fact]
    public void A_views_loop_that_is_stopped_before_it_has_a_handle_stays_stopped() => Ui.Run(async form =>
    {
        GameView view = new();
        view.Loop.Stop();
        view.Parent = form;
        await Ui.AWhile();
        Assert.Equal((true, false, 0), (view.IsHandleCreated, view.Loop.IsRunning, view.Loop.GetStatistics().Frames));
    });

    // .NET has no domains to unload, so this makes the call that .NET Framework would.
    [Fact]
    public void No_callback_follows_the_unloading_of_the_domain() => Ui.Run(async form =>
    {
        Frames frames = new(form);
        await frames.More();
        NativeLoop native = frames.Loop.Native!;
        await Task.Run(() => native.OnDomainUnload(null, EventArgs.Empty));
        int updates = frames.Updates;
        await Ui.AWhile();
        Assert.Equal(updates, frames.Updates);
        native.Dispose();
    });

    [Fact]
    public void Loops_run_on_two_ui_threads_at_once() => Ui.Run(async form =>
    {
        Frames here = new(form);
        await Task.WhenAll(here.FullRate(), Task.Run(() => Ui.Run(other => new Frames(other).FullRate())));
        await here.More();
    });

    [Fact]
    public void A_frame_allocates_nothing() => Ui.Run(async form =>
    {
        GameView view = new() { Parent = form, Loop = { FrameRate = 200 } };
        long[] allocated = new long[200];
        int count = 0;
        view.Loop.Update += (_, _) => view.Loop.FrameRate = 200 + (view.Loop.GetStatistics().Frames % 2);
        view.Render += (_, e) =>
        {
            e.Canvas.Clear(Color.Black);
            e.Graphics.FillRectangle(Brushes.Orange, 1, 1, 9, 9);
            allocated[Math.Min(count++, allocated.Length - 1)] = GC.GetAllocatedBytesForCurrentThread();
        };
        await Ui.Until(() => count >= allocated.Length);
        Assert.Equal(allocated[100], allocated[^2]);
    });

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void StartOwnerless(Action render)
    {
        GameLoop loop = new();
        loop.Render += (_, _) => render();
        loop.Start();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static WeakReference StartOnPanel(Form form) => new(new Frames(new Panel { Parent = form }).Loop);
}
