namespace QuaTD.Loop.Tests;

public sealed class NeverStallsTests
{
    [Fact]
    public void Frames_go_on_under_the_system_menu() => Ui.Run(async parent =>
    {
        const int KeyMenu = 0xF100;
        using WatchedForm form = new();
        form.Show(parent);
        Frames frames = new(form);
        await frames.More();
        Win32.PostMessageW(form.Handle, Win32.SystemCommand, KeyMenu, ' ');
        await Ui.Until(() => form.InSystemLoop);
        await frames.FullRate();
        Assert.True(form.InSystemLoop);
        Win32.PostMessageW(form.Handle, Win32.CancelMode, 0, 0);
        await Ui.Until(() => !form.InSystemLoop);
        await frames.More();
        frames.AssertNoBurst();
    });

    [Fact]
    public void Frames_go_on_under_a_message_box() => UnderDialog((form, title) => MessageBox.Show(form, "Text", title));

    [Fact]
    public void Frames_go_on_under_a_file_dialog() => UnderDialog((form, title) =>
    {
        using OpenFileDialog dialog = new() { Title = title };
        dialog.ShowDialog(form);
    });

    [Fact]
    public void Frames_and_an_endless_chain_of_posts_both_go_on() => Ui.Run(async parent =>
    {
        WatchedForm form = WatchedForm.Inside(parent);
        await BesideEndlessWork(form, done =>
        {
            form.AppMessage += () => _ = done() && Win32.PostMessageW(form.Handle, Win32.App, 0, 0);
            Win32.PostMessageW(form.Handle, Win32.App, 0, 0);
        });
    });

    [Fact]
    public void Frames_and_endless_painting_both_go_on() => Ui.Run(form => BesideEndlessWork(form, done =>
    {
        form.Paint += (_, _) =>
        {
            if (done())
            {
                form.Invalidate(new Rectangle(0, 0, 8, 8));
            }
        };
        form.Invalidate();
    }));

    [Fact]
    public void Frames_and_a_worker_that_reports_without_pause_both_go_on() => Ui.Run(form => BesideEndlessWork(form, done =>
        new Thread(() =>
        {
            while (form.Invoke(done))
            {
            }
        }).Start()));

    [Fact]
    public void Uncapped_frames_go_on_under_a_message_box() => Ui.Run(async form =>
    {
        Frames frames = new(form, double.PositiveInfinity);
        Task closed = Win32.CloseDialog("Uncapped", () => frames.More(100).Wait());
        MessageBox.Show(form, "Text", "Uncapped");
        await closed;
    });

    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public void Frames_overtake_a_backlog_of_posts_from_outside_the_message_filters(bool underMessageBox) => Ui.Run(async parent =>
    {
        const int Posts = 400;
        WatchedForm form = WatchedForm.Inside(parent);
        Frames frames = new(form);
        nint handle = form.Handle;
        List<int> rendersAtEachPost = [];
        form.AppMessage += () =>
        {
            rendersAtEachPost.Add(frames.Renders);
            Thread.Sleep(3);
        };
        // A filter that is added inside a filter is not called by a pump in there, which breaks a dialog's menus.
        int insideFilter = 0;
        frames.Loop.Render += (_, _) => insideFilter += Environment.StackTrace.Contains("ProcessFilters", StringComparison.Ordinal) ? 1 : 0;
        void Flood()
        {
            form.Invoke(() => Assert.All(Enumerable.Range(0, Posts), _ => Assert.True(Win32.PostMessageW(handle, Win32.App, 0, 0))));
            Eventually.True(() => rendersAtEachPost.Count == Posts);
        }
        Task flooded = underMessageBox ? Win32.CloseDialog("Backlog", Flood) : Task.Run(Flood);
        if (underMessageBox)
        {
            MessageBox.Show(parent, "Text", "Backlog");
        }
        await flooded;
        // The posts take over a second, which holds over 30 frames.
        Assert.InRange(rendersAtEachPost[^1] - rendersAtEachPost[0], 20, int.MaxValue);
        Assert.Equal(0, insideFilter);
    });

    private static void UnderDialog(Action<Form, string> show) => Ui.Run(async form =>
    {
        Frames frames = new(form);
        await frames.More();
        Task closed = Win32.CloseDialog("Under test", () => frames.WaitForFullRate());
        show(form, "Under test");
        await closed;
        await frames.More();
        frames.AssertNoBurst();
    });

    // The work calls `done` after each piece, and goes on while that returns true.
    private static async Task BesideEndlessWork(Form form, Action<Func<bool>> startWork)
    {
        Frames frames = new(form);
        int pieces = 0;
        bool wanted = true;
        TaskCompletionSource ended = new(TaskCreationOptions.RunContinuationsAsynchronously);
        startWork(() =>
        {
            Interlocked.Increment(ref pieces);
            return wanted || !ended.TrySetResult();
        });
        await frames.FullRate();
        int target = pieces + 200;
        await Ui.Until(() => pieces >= target);
        wanted = false;
        await ended.Task;
        await frames.More();
        frames.AssertNoBurst();
    }
}
