namespace QuaTD.Loop.Tests;

public sealed class GameViewTests
{
    [Fact]
    public void A_frame_reaches_the_screen_and_a_repaint_shows_it_again_without_rendering() => Ui.Run(async form =>
    {
        GameView view = new() { Parent = form, Dock = DockStyle.Fill, Loop = { OnDemand = true } };
        Frames frames = new(view.Loop);
        view.Render += (_, e) =>
        {
            e.Canvas.Clear(Color.Blue);
            e.Graphics.FillRectangle(Brushes.Red, 10, 10, 20, 20);
        };
        await Ui.Shows(view, new Point(20, 20), Color.Red);
        await Ui.Shows(view, new Point(40, 40), Color.Blue);

        view.Loop.Stop();
        int renders = frames.Renders;
        using (Graphics window = view.CreateGraphics())
        {
            window.Clear(Color.Lime);
        }
        view.Refresh();
        await Ui.Shows(view, new Point(20, 20), Color.Red);
        Assert.Equal(renders, frames.Renders);
    });

    [Fact]
    public void Disposing_the_frames_graphics_is_reported_by_name_and_Start_recovers() => Ui.Run(async form =>
    {
        List<Exception> reported = [];
        Application.ThreadException += (_, e) => reported.Add(e.Exception);
        GameView view = new() { Parent = form };
        Frames frames = new(view.Loop);
        view.Render += (_, e) => (e.Time.Index == 0 ? e.Graphics : null)?.Dispose();

        await Ui.Until(() => reported.Count > 0);
        view.Loop.Start();
        await frames.More();
        Assert.Contains("disposed e.Graphics", Assert.Single(reported).Message);
    });

    [Fact]
    public void The_canvas_persists_follows_the_size_and_starts_each_frame_untransformed() => Ui.Run(async form =>
    {
        GameView view = new() { Parent = form, Size = new Size(100, 80) };
        Frames frames = new(view.Loop);
        HashSet<Canvas> canvases = [];
        view.Render += (_, e) =>
        {
            canvases.Add(e.Canvas);
            Assert.Equal(view.ClientSize, e.Canvas.Size);
            Assert.True(e.Graphics.Transform.IsIdentity && e.Graphics.IsVisible(50, 50));
            e.Graphics.TranslateTransform(5, 5);
            e.Graphics.SetClip(new Rectangle(0, 0, 1, 1));
        };
        await frames.More();
        Assert.Single(canvases);

        view.Size = Size.Empty;
        await frames.More();
        view.Size = new Size(200, 90);
        await frames.More();
        Assert.Equal(2, canvases.Count);
    });

    [Fact]
    public void Drawing_code_can_be_called_without_a_view()
    {
        using Canvas canvas = new(new Size(1, 1));
        RenderEventArgs e = new(canvas, new FrameTime(TimeSpan.FromMilliseconds(20), TimeSpan.FromDays(400), 7, 0.25));

        Assert.Same(canvas.Graphics, e.Graphics);
        Assert.Equal((20, 0.02, 400, 7, 0.25), (e.Time.Delta.Milliseconds, e.Time.DeltaSeconds, e.Time.Total.Days, e.Time.Index, e.Time.Alpha));
        Assert.Throws<ArgumentOutOfRangeException>("delta", () => new FrameTime(TimeSpan.FromTicks(-1), TimeSpan.Zero));
        Assert.Throws<ArgumentOutOfRangeException>("total", () => new FrameTime(TimeSpan.Zero, TimeSpan.MaxValue));
        Assert.Throws<ArgumentOutOfRangeException>("alpha", () => new FrameTime(TimeSpan.Zero, TimeSpan.Zero, alpha: double.NaN));
    }

    [Fact]
    public void A_screen_reader_finds_a_role_and_a_name_and_the_programs_own_come_first() => Ui.OnThread(() =>
    {
        using Form form = new();
        GameView view = new() { Parent = form };
        _ = view.Handle;
        Assert.Equal((AccessibleRole.Graphic, "Game view"), (view.AccessibilityObject.Role, view.AccessibilityObject.Name));
        form.Text = "Asteroids";
        Assert.Equal("Asteroids", view.AccessibilityObject.Name);
        (view.AccessibleRole, view.AccessibleName) = (AccessibleRole.Chart, "Load");
        Assert.Equal((AccessibleRole.Chart, "Load"), (view.AccessibilityObject.Role, view.AccessibilityObject.Name));
    });
}
