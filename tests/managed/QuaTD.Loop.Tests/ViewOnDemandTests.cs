namespace QuaTD.Loop.Tests;

/// <summary>Input must reach a view that runs frames only on demand, and the frames must end again.</summary>
public sealed class ViewOnDemandTests
{
    private const int KeyDown = 0x100, KeyUp = 0x101;

    [Theory]
    [InlineData(60, false)]
    [InlineData(15, true)]
    public void A_tap_reaches_an_update_whether_or_not_the_program_has_asked_for_keys_yet(double updateRate, bool asked) => Ui.Run(async form =>
    {
        GameView view = await IdleView(form, updateRate);
        int presses = 0;
        _ = asked && view.IsKeyDown(Keys.Space);
        view.Loop.Update += (_, _) => presses += view.WasKeyPressed(Keys.Space) ? 1 : 0;

        Send(view, KeyDown, Keys.Space);
        Send(view, KeyUp, Keys.Space);

        await Ui.Until(() => presses == 1);
    });

    [Fact]
    public void Frames_go_on_while_a_key_that_the_program_asks_about_is_held() => Ui.Run(async form =>
    {
        GameView view = await IdleView(form, 30);
        Frames frames = new(view.Loop);
        int steps = 0;
        bool down = view.IsKeyDown(Keys.Right);
        view.Loop.Update += (_, _) => steps += (down = view.IsKeyDown(Keys.Right)) ? 1 : 0;

        Send(view, KeyDown, Keys.A);
        Send(view, KeyDown, Keys.Right);
        await Ui.Until(() => steps >= 4);
        Send(view, KeyUp, Keys.Right);
        await Ui.Until(() => !down);

        int renders = frames.Renders;
        await Ui.AWhile();
        Assert.InRange(frames.Renders - renders, 0, 1);
    });

    [Fact]
    public void The_picture_follows_the_pointer_if_the_program_reads_it() => Ui.Run(async form =>
    {
        GameView view = await IdleView(form, 60);
        Point drawnAt = view.PointerPosition;
        view.Render += (_, _) => drawnAt = view.PointerPosition;

        foreach (Point place in new Point[] { new(30, 40), new(50, 60) })
        {
            RealInput.MoveTo(view.PointToScreen(place));
            await Ui.Until(form, () => drawnAt == place);
        }
    });

    private static async Task<GameView> IdleView(Form form, double updateRate)
    {
        GameView view = new() { Loop = { OnDemand = true, FrameRate = 100, UpdateRate = updateRate }, Parent = form };
        view.Render += (_, e) => e.Canvas.Clear(Color.Blue);
        await Ui.Shows(view, new Point(5, 5), Color.Blue);
        await Ui.Until(form, () => view.Loop.NextFrameTime == TimeSpan.MaxValue);
        return view;
    }

    private static void Send(Control view, int message, Keys key) => Win32.SendMessageW(view.Handle, message, (nint)key, 0);
}
