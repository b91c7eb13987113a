namespace QuaTD.Loop.Tests;

public sealed class TitleBarTests
{
    private const int Caption = 2, Icon = 3, MaximizeButton = 9, BottomRightCorner = 17, CloseButton = 20;

    [Theory]
    [InlineData(Caption)]
    [InlineData(BottomRightCorner)]
    public void Frames_go_on_while_the_window_is_dragged(int part) => Ui.Run(async parent =>
    {
        WatchedForm form = WatchedForm.Inside(parent);
        Rectangle before = form.Bounds;
        Point grip = form.Find(part);
        Frames frames = new(form);
        await Holding(grip, () =>
        {
            Eventually.True(() => form.InCaptionPress);
            RealInput.MoveTo(grip + new Size(40, 30));
            Eventually.True(() => form.InSystemLoop);
            frames.WaitForFullRate();
            Assert.True(form.InSystemLoop);
        });
        await frames.More();
        Assert.NotEqual(before, form.Bounds);
        frames.AssertNoBurst();
    });

    [Theory]
    [InlineData(MaximizeButton)]
    [InlineData(CloseButton)]
    public void Frames_go_on_while_a_caption_button_is_held(int button) => Ui.Run(async parent =>
    {
        WatchedForm form = WatchedForm.Inside(parent);
        Point place = form.Find(button);
        Frames frames = new(parent);
        await Holding(place, () => ExpectFullRateDuringThePress(form, frames));
        await frames.More();
        frames.AssertNoBurst();
    });

    [Theory]
    [InlineData(Caption)]
    [InlineData(Icon)]
    public void Frames_go_on_while_the_right_button_is_held(int part) => Ui.Run(async parent =>
    {
        WatchedForm form = WatchedForm.Inside(parent);
        Point place = form.Find(part);
        Frames frames = new(parent);
        await Holding(place, () =>
        {
            ExpectFullRateDuringThePress(form, frames);
            // A release away from the title opens no menu.
            RealInput.MoveTo(place + new Size(0, 100));
        }, MouseButtons.Right);
        await frames.More();
    });

    [Theory]
    [InlineData(true)]
    [InlineData(false)]
    public void A_press_that_the_program_makes_itself_counts_as_a_real_one_even_after_a_burst_of_messages(bool sent) => Ui.Run(async parent =>
    {
        WatchedForm form = WatchedForm.Inside(parent);
        Panel button = new() { Parent = form, Dock = DockStyle.Fill };
        Point place = button.PointToScreen(new Point(50, 50));
        button.MouseDown += (_, _) =>
        {
            button.Capture = false;
            for (int i = 0; i < 100; i++)
            {
                Win32.SendMessageW(button.Handle, 0, 0, 0);
            }
            _ = sent ? Win32.SendMessageW(form.Handle, Win32.CaptionPress, CloseButton, 0) == 0 : Win32.PostMessageW(form.Handle, Win32.CaptionPress, CloseButton, 0);
        };
        Frames frames = new(new GameLoop(parent) { FrameRate = 120 });
        await Holding(place, () => ExpectFullRateDuringThePress(form, frames));
        await frames.More();
    });

    [Theory]
    [InlineData(true)]
    [InlineData(false)]
    public void The_move_that_ends_the_wait_for_a_drag_is_there_for_Windows_and_never_reaches_the_program(bool sent) => Ui.Run(async parent =>
    {
        WatchedForm form = WatchedForm.Inside(parent);
        Point place = form.Find(Caption);
        Frames frames = new(parent);
        int moves = 0;
        bool? moveWasQueued = null;
        form.MouseMove += (_, _) => moves++;
        form.SwallowCaptionPress = () => moveWasQueued = Win32.IsPosted(form.Handle, Win32.MouseMove);
        if (sent)
        {
            Win32.SendMessageW(form.Handle, Win32.CaptionPress, Caption, 0);
        }
        else
        {
            RealInput.Click(place);
        }
        await Ui.Until(() => moveWasQueued is not null);
        await frames.More();
        Assert.Equal((true, 0), (moveWasQueued, moves));
    });

    private static void ExpectFullRateDuringThePress(WatchedForm form, Frames frames)
    {
        Eventually.True(() => form.InCaptionPress);
        frames.WaitForFullRate();
        Assert.True(form.InCaptionPress);
    }

    private static Task Holding(Point place, Action meanwhile, MouseButtons button = MouseButtons.Left) => Task.Run(() =>
    {
        RealInput.MoveTo(place);
        RealInput.Press(button);
        try
        {
            meanwhile();
        }
        finally
        {
            RealInput.Release(button);
        }
    });
}
