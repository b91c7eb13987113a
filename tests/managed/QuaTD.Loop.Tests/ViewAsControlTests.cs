using System.ComponentModel;
using System.Reflection;
using System.Runtime.InteropServices;
using static QuaTD.Loop.Tests.CanvasPictures;

namespace QuaTD.Loop.Tests;

public sealed class ViewAsControlTests
{
    [Theory]
    [InlineData(0)]
    [InlineData(20)]
    public void Transparent_children_show_the_live_picture(int resolution) => Ui.Run(async form =>
    {
        GameView view = new() { Parent = form, Size = new Size(200, 200), Resolution = new Size(resolution, resolution) };
        Label label = new() { Parent = view, BackColor = Color.Transparent, Bounds = new Rectangle(80, 20, 40, 20) };
        Panel panel = new() { Parent = view, BackColor = Color.Transparent, Bounds = new Rectangle(60, 100, 80, 60) };
        Label nested = new() { Parent = panel, BackColor = Color.Transparent, Bounds = new Rectangle(20, 20, 40, 20) };
        Color left = Color.Red;
        view.Render += (_, e) =>
        {
            e.Canvas.Clear(Color.Blue);
            e.Canvas.Fill(new Rectangle(0, 0, e.Canvas.Size.Width / 2, int.MaxValue), left);
        };

        foreach (Color color in new[] { Color.Red, Color.Lime })
        {
            left = color;
            await Ui.Shows(panel, new Point(5, 5), color);
            foreach (Label child in new[] { label, nested })
            {
                await Ui.Shows(child, new Point(19, 5), color);
                await Ui.Shows(child, new Point(20, 5), Color.Blue);
            }
        }
    });

    [Fact]
    public void Whatever_repaints_a_panel_gives_an_on_demand_view_one_frame() => Ui.Run(async form =>
    {
        GameView view = new() { Parent = form, Loop = { OnDemand = true } };
        _ = new Label { Parent = view, BackColor = Color.Transparent };
        Frames frames = new(view.Loop);
        Action[] causes =
        [
            view.Invalidate, view.Refresh, form.Refresh, () => view.Invalidate(new Rectangle(50, 50, 1, 1)),
            () => view.Enabled = false, () => form.BackColor = Color.Navy, () => (view.Visible, view.Visible) = (false, true),
        ];
        await Ui.Until(() => frames.Renders > 0);
        await Ui.AWhile();

        foreach (Action cause in causes)
        {
            int before = frames.Renders;
            cause();
            await Ui.Until(() => frames.Renders > before);
        }
        await Ui.AWhile();
        int settled = frames.Renders;
        view.Refresh();
        await Ui.Until(() => frames.Renders > settled);
        await Ui.AWhile();
        Assert.Equal(settled + 1, frames.Renders);
    });

    [Fact]
    public void A_new_or_grown_view_never_shows_its_back_colour_before_its_picture() => Ui.Run(async form =>
    {
        GameView view = new() { BackColor = Color.Red, Size = new Size(50, 50), Parent = form };
        view.Render += (_, e) => e.Canvas.Clear(Color.Blue);
        for (int side = 50; side <= 200; side += 150)
        {
            view.Size = new Size(side, side);
            view.Update();
            using Graphics window = view.CreateGraphics();
            Assert.NotEqual(ColorTranslator.ToWin32(Color.Red), GetPixel(window.GetHdc(), side - 5, side - 5));
            window.ReleaseHdc();
            await Ui.Shows(view, new Point(side - 5, side - 5), Color.Blue);
        }
    });

    [Theory]
    [InlineData(typeof(Label))]
    [InlineData(typeof(Panel))]
    public void A_transparent_child_never_shows_the_back_colour_before_the_picture(Type kind) => Ui.Run(async form =>
    {
        Control child = (Control)Activator.CreateInstance(kind)!;
        child.BackColor = Color.Transparent;
        GameView view = new() { BackColor = Color.Red, Controls = { child }, Parent = form };
        view.Render += (_, e) => e.Canvas.Clear(Color.Blue);

        view.Update();

        using Graphics window = child.CreateGraphics();
        Assert.NotEqual(ColorTranslator.ToWin32(Color.Red), GetPixel(window.GetHdc(), 5, 5));
        window.ReleaseHdc();
        await Ui.Shows(child, new Point(5, 5), Color.Blue);
    });

    [Fact]
    public void A_view_whose_first_frame_never_comes_shows_its_back_colour() => Ui.Run(async form =>
    {
        Label label = new() { BackColor = Color.Transparent, Left = 20 };
        GameView view = new() { BackColor = Color.Red, Controls = { label }, Parent = form };
        view.Update();
        view.Loop.Stop();
        await Ui.Shows(view, new Point(5, 5), Color.Red);
        await Ui.Shows(label, new Point(5, 5), Color.Red);
    });

    [Fact]
    public void DrawToBitmap_gets_the_present_picture_from_a_form_that_was_never_shown() => Ui.OnThread(() =>
    {
        using Form form = new();
        GameView view = new() { Parent = form, Size = new Size(2, 1) };
        Color color = Color.Red;
        view.Render += (_, e) => e.Canvas.Clear(color);
        using Bitmap picture = new(2, 1);

        view.DrawToBitmap(picture, view.ClientRectangle);
        Assert.Equal("RR", picture.AsText());
        color = Color.Lime;
        view.DrawToBitmap(picture, view.ClientRectangle);
        Assert.Equal("GG", picture.AsText());
    });

    [Fact]
    public void Painting_and_printing_run_no_frame_inside_a_blocking_wait_or_an_update() => Ui.Run(form =>
    {
        const int Print = 0x317, ClientArea = 4;
        GameView view = new() { Parent = form };
        _ = new Label { Parent = view, BackColor = Color.Transparent };
        int renders = 0;
        view.Render += (_, _) => renders++;
        nint window = view.Handle;
        Thread other = new(() =>
        {
            using Canvas target = new(new Size(9, 9));
            SendMessageW(window, Print, target.Graphics.GetHdc(), ClientArea);
            target.Graphics.ReleaseHdc();
            Thread.Sleep(100);
        });

        view.Invalidate(invalidateChildren: true);
        other.Start();
        while (!other.Join(10))
        {
            // Peeking runs sent messages, as a wait on Windows does.
            _ = GameLoop.IsAppIdle;
            view.Update();
        }
        Assert.Equal(0, renders);

        TaskCompletionSource<int> duringUpdate = new();
        view.Loop.Update += (_, _) =>
        {
            using Bitmap picture = new(9, 9);
            int before = renders;
            view.Invalidate();
            view.DrawToBitmap(picture, new Rectangle(0, 0, 9, 9));
            duringUpdate.TrySetResult(renders - before);
        };
        return duringUpdate.Task.ContinueWith(nested => Assert.Equal(0, nested.Result), TaskScheduler.Default);
    });

    [Theory]
    [InlineData(nameof(Control.BackgroundImage))]
    [InlineData(nameof(Control.BackgroundImageLayout))]
    [InlineData(nameof(Control.Paint))]
    public void What_frames_would_paint_over_is_not_offered(string name)
    {
        MemberDescriptor member = (MemberDescriptor?)TypeDescriptor.GetProperties(typeof(GameView))[name] ?? TypeDescriptor.GetEvents(typeof(GameView))[name]!;
        Assert.False(member.IsBrowsable);
        Assert.Equal(EditorBrowsableState.Never, typeof(GameView).GetMember(name)[0].GetCustomAttribute<EditorBrowsableAttribute>()!.State);
    }

    [DllImport("user32.dll")]
    private static extern nint SendMessageW(nint window, int message, nint w, nint l);

    [DllImport("gdi32.dll")]
    private static extern int GetPixel(nint context, int x, int y);
}
