using System.Drawing.Text;
using System.Runtime.ExceptionServices;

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
    public void Handlers_may_dispose_the_graphics_and_the_canvas() => Ui.OnThread(() =>
    {
        using GameView view = new() { Size = new Size(3, 2), BackColor = Color.Black, Loop = { FrameRate = 10, Enabled = false } };
        int frame = 0;
        void Mark(RenderEventArgs e, Brush brush, int row)
        {
            using Canvas canvas = e.Canvas;
            using Graphics graphics = e.Graphics;
            graphics.FillRectangle(brush, frame, row, 1, 1);
        }
        view.Render += (_, e) => Mark(e, Brushes.Red, 0);
        view.Render += (_, e) => Mark(e, Brushes.Blue, 1);
        view.Render += (_, _) => frame++;
        using Bitmap picture = new(3, 2);

        view.Loop.Advance(TimeSpan.FromSeconds(0.3));

        view.DrawToBitmap(picture, view.ClientRectangle);
        Assert.Equal("RRR BBB", picture.AsText());
    });

    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public void A_habit_of_disposing_the_graphics_or_borrowing_its_context_costs_no_exception_in_each_frame(bool borrowing) => Ui.OnThread(() =>
    {
        using GameView view = new() { Loop = { FrameRate = 10, Enabled = false } };
        int exceptions = 0, thread = Environment.CurrentManagedThreadId;
        void Count(object? sender, FirstChanceExceptionEventArgs e) => exceptions += Environment.CurrentManagedThreadId == thread ? 1 : 0;
        view.Render += (_, e) =>
        {
            if (borrowing)
            {
                _ = e.Graphics.GetHdc();
                e.Graphics.ReleaseHdc();
            }
            else
            {
                e.Graphics.Dispose();
            }
        };
        AppDomain.CurrentDomain.FirstChanceException += Count;
        view.Loop.Advance(TimeSpan.FromSeconds(2));
        AppDomain.CurrentDomain.FirstChanceException -= Count;

        Assert.InRange(exceptions, 0, 1);
    });

    [Fact]
    public void Text_on_a_canvas_that_is_scaled_has_no_coloured_fringes() => Ui.OnThread(() =>
    {
        using GameView view = new() { Loop = { FrameRate = 10, Enabled = false } };
        List<TextRenderingHint> hints = [];
        view.Render += (_, e) => hints.Add(e.Graphics.TextRenderingHint);

        foreach (Size resolution in new[] { Size.Empty, view.ClientSize, Size.Empty })
        {
            view.Resolution = resolution;
            view.Loop.Advance(TimeSpan.FromSeconds(0.1));
        }

        Assert.Equal([TextRenderingHint.SystemDefault, TextRenderingHint.AntiAliasGridFit, TextRenderingHint.SystemDefault], hints);
    });

    [Fact]
    public void A_view_too_large_for_a_canvas_says_so_and_draws_with_a_Resolution() => Ui.OnThread(() =>
    {
        using GameView view = new() { Size = new Size(30_000, 30_000), Loop = { FrameRate = 10, Enabled = false } };
        int renders = 0;
        view.Render += (_, _) => renders++;

        Assert.Contains("30000 × 30000", Assert.Throws<InvalidOperationException>(() => view.Loop.Advance(TimeSpan.FromSeconds(0.1))).Message);
        view.Resolution = new Size(30, 30);
        view.Loop.Advance(TimeSpan.FromSeconds(0.1));
        Assert.Equal(1, renders);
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
