using System.Diagnostics;

namespace QuaTD.Loop.Tests;

public sealed class NeverStarvesTests
{
    [Theory]
    [InlineData(60, 33)]
    [InlineData(double.PositiveInfinity, 0)]
    [InlineData(double.PositiveInfinity, 10)]
    public void Everything_else_works_when_frames_leave_no_gap(double rate, int frameMilliseconds) => Ui.Run(async form =>
    {
        TextBox box = new() { Parent = form };
        box.Focus();
        Frames frames = new(form, rate);
        frames.Loop.Render += (_, _) =>
        {
            Thread.Sleep(frameMilliseconds);
            form.Invalidate();
        };
        int paints = 0, ticks = 0, idles = 0;
        form.Paint += (_, _) => paints++;
        Application.Idle += (_, _) => idles++;
        using System.Windows.Forms.Timer timer = new() { Interval = 20, Enabled = true };
        timer.Tick += (_, _) => ticks++;

        await frames.More();
        await Task.Run(() => Array.ForEach([Keys.Q, Keys.U, Keys.A], key => RealInput.Type(key)));
        await Ui.Until(form, () => box.Text == "qua");
        (paints, ticks, idles) = (0, 0, 0);
        await Ui.Until(() => paints >= 10 && ticks >= 10 && idles >= 10);
        await frames.More();
    });

    [Fact]
    public void Timers_and_painting_work_under_a_message_box_when_frames_overrun() => Ui.Run(async form =>
    {
        Frames frames = new(form, 60);
        frames.Loop.Render += (_, _) =>
        {
            Thread.Sleep(33);
            form.Invalidate();
        };
        int paints = 0, ticks = 0;
        form.Paint += (_, _) => paints++;
        using System.Windows.Forms.Timer timer = new() { Interval = 20, Enabled = true };
        timer.Tick += (_, _) => ticks++;

        Task closed = Win32.CloseDialog("Overrun", () =>
        {
            (paints, ticks) = (0, 0);
            int target = frames.Renders + 10;
            Eventually.True(() => paints >= 10 && ticks >= 10 && frames.Renders >= target);
        });
        MessageBox.Show(form, "Text", "Overrun");
        await closed;
    });

    [Fact]
    public void A_label_beside_an_uncapped_loop_paints_each_change_and_holds_up_no_frame() => Ui.Run(async form =>
    {
        Label label = new() { Parent = form };
        Frames frames = new(form, double.PositiveInfinity);
        using SemaphoreSlim painted = new(0);
        label.Paint += (_, _) => painted.Release();
        await painted.WaitAsync();
        List<double> waits = [];
        for (int change = 0; change < 100; change++)
        {
            (long began, int renders) = (Stopwatch.GetTimestamp(), frames.Renders);
            label.Text = $"{change}";
            await painted.WaitAsync();
            while (frames.Renders == renders)
            {
                await Task.Delay(1);
            }
            waits.Add(Stopwatch.GetElapsedTime(began).TotalMilliseconds);
        }
        Assert.InRange(waits.Order().ElementAt(90), 0, 100);
    });

    [Fact]
    public void Idle_comes_between_slow_frames() => Ui.Run(async form =>
    {
        Frames frames = new(form, 60);
        int idles = 0;
        frames.Loop.Render += (_, _) => Thread.Sleep(100);
        Application.Idle += (_, _) => idles++;
        await frames.More(12);
        Assert.InRange(idles, 6, int.MaxValue);
    });

    [Fact]
    public void An_idle_handler_added_after_Start_finds_the_queue_empty_and_may_work_until_a_frame_is_due() => Ui.Run(async form =>
    {
        Frames frames = new(form);
        int foundEmpty = 0;
        Application.Idle += (_, _) =>
        {
            foundEmpty += GameLoop.IsAppIdle ? 1 : 0;
            while (GameLoop.IsAppIdle)
            {
                Thread.Sleep(1);
            }
        };
        await frames.FullRate();
        Assert.InRange(foundEmpty, 5, int.MaxValue);
    });

    [Fact]
    public void Two_loops_keep_their_rates_and_a_later_idle_handler_runs() => Ui.Run(async form =>
    {
        Frames slow = new(form, 30), fast = new(form, 60);
        int idles = 0;
        Application.Idle += (_, _) => idles++;
        await Task.WhenAll(slow.FullRate(), fast.FullRate(), Ui.Until(() => idles >= 20));
    });

    [Theory]
    [InlineData(1, true)]
    [InlineData(1, false)]
    [InlineData(60, true)]
    [InlineData(60, false)]
    public void A_dialog_with_a_loop_closes_at_once(double rate, bool byClick) => Ui.Run(form => Ui.TypicallyWithin(TimeSpan.FromMilliseconds(150), async () =>
    {
        using Form dialog = Ui.NewForm();
        Button button = new() { Parent = dialog, Dock = DockStyle.Fill };
        Frames frames = new(dialog, rate);
        Stopwatch sinceResult = new();
        void Accept()
        {
            sinceResult.Start();
            dialog.DialogResult = DialogResult.OK;
        }
        button.Click += (_, _) => Accept();
        dialog.FormClosed += (_, _) => sinceResult.Stop();
        dialog.Shown += async (_, _) =>
        {
            await frames.More(1);
            if (byClick)
            {
                RealInput.Click(button.PointToScreen(new Point(50, 50)));
            }
            else
            {
                frames.Loop.Render += (_, _) => Accept();
            }
        };
        Assert.Equal(DialogResult.OK, await Task.FromResult(dialog.ShowDialog(form)));
        return sinceResult.Elapsed;
    }));

    [Fact]
    public void Shortcuts_tab_and_message_filters_work_as_without_a_loop() => Ui.Run(async form =>
    {
        int shortcuts = 0;
        ToolStripMenuItem item = new("Save", null, (_, _) => shortcuts++, Keys.Control | Keys.S);
        form.MainMenuStrip = new MenuStrip { Parent = form, Items = { new ToolStripMenuItem("File", null, item) } };
        GameView view = new() { Parent = form, Top = 40 };
        TextBox box = new() { Parent = form, Top = 300 };
        KeyEater filter = new(Keys.X);
        Application.AddMessageFilter(filter);
        Frames frames = new(view.Loop);
        view.Focus();
        await frames.More();

        await Task.Run(() =>
        {
            RealInput.Type(Keys.ControlKey, Keys.S);
            Array.ForEach([Keys.Tab, Keys.X, Keys.Y], key => RealInput.Type(key));
        });
        await Ui.Until(form, () => box.TextLength > 0);
        Assert.Equal((1, "y"), (shortcuts, box.Text));
    });

    private sealed class KeyEater(Keys key) : IMessageFilter
    {
        private const int KeyDown = 0x100;

        public bool PreFilterMessage(ref Message m) => m.Msg == KeyDown && (Keys)m.WParam == key;
    }
}
