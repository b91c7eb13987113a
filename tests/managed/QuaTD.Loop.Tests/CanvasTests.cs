using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using QuaTD.Loop.Native;
using static QuaTD.Loop.Tests.CanvasPictures;

namespace QuaTD.Loop.Tests;

public sealed class CanvasTests
{
    [Fact]
    public void Fill_stays_inside_the_canvas()
    {
        using Canvas canvas = new(new Size(4, 3));
        canvas.Fill(new Rectangle(-5, 1, 7, 100), Color.FromArgb(0, Color.White));
        canvas.Fill(new Rectangle(9, 9, 2, 2), Color.White);
        canvas.Fill(new Rectangle(3, 0, -2, 2), Color.White);
        Assert.Equal(".... ##.. ##..", canvas.AsText());
    }

    [Fact]
    public void A_copy_is_clipped_to_both_canvases()
    {
        using Canvas source = new(new Size(3, 3)), target = new(new Size(4, 3));
        source.Clear(Color.White);
        target.CopyFrom(source, new Rectangle(-1, 0, 10, 10), new Point(1, -1));
        Assert.Equal("..## ..## ....", target.AsText());
        target.CopyFrom(source);
        Assert.Equal("#### #### ###.", target.AsText());
    }

    [Fact]
    public void A_canvas_can_scroll_itself()
    {
        using Canvas canvas = new(new Size(3, 3));
        canvas.Graphics.FillRectangle(Brushes.White, 0, 0, 1, 1);
        canvas.CopyFrom(canvas, new Rectangle(0, 0, 3, 3), new Point(0, 1));
        Assert.Equal("#.. #.. ...", canvas.AsText());
    }

    [Fact]
    public void A_bad_size_and_a_disposed_canvas_are_refused()
    {
        Assert.Throws<ArgumentOutOfRangeException>(() => new Canvas(new Size(0, 1)));
        Assert.Throws<ArgumentOutOfRangeException>(() => new Canvas(new Size(1, int.MaxValue)));
        Canvas canvas = new(new Size(1, 1));
        canvas.Dispose();
        Assert.Throws<ObjectDisposedException>(() => canvas.Clear(Color.Red));
        Assert.Throws<ObjectDisposedException>(() => canvas.Graphics);
    }

    [Fact]
    public void A_graphics_that_was_disposed_is_replaced() => Assert.Equal("##", Drawn(2, 1, canvas =>
    {
        for (int x = 0; x < 2; x++)
        {
            using Graphics graphics = canvas.Graphics;
            graphics.FillRectangle(Brushes.White, x, 0, 1, 1);
        }
    }));

    [Fact]
    public void The_largest_rectangles_are_clipped()
    {
        Rectangle huge = new(1, 1, int.MaxValue, int.MaxValue);
        using Canvas white = new(new Size(3, 2));
        white.Clear(Color.White);

        Assert.Equal("... .##", Drawn(3, 2, canvas => canvas.Fill(huge, Color.White)));
        Assert.Equal("... .??", Drawn(3, 2, canvas => canvas.Blend(huge, Color.FromArgb(99, Color.White))));
        Assert.Equal("... .##", Drawn(3, 2, canvas => canvas.CopyFrom(white, huge, new Point(1, 1))));
        Assert.Equal("... .##", Drawn(3, 2, canvas => canvas.Draw(SpriteOf("#"), huge)));
    }

    [Fact]
    public void The_area_is_limited_and_not_a_side()
    {
        using Canvas wide = new(new Size(100_000, 2));
        wide.Fill(new Rectangle(99_999, 1, 1, 1), Color.White);

        Assert.Equal(Color.White.ToArgb(), wide.Pixels[^1]);
        Assert.Throws<ArgumentOutOfRangeException>("size", () => new Canvas(new Size(16_385, 16_384)));
    }

    [Fact]
    public void Raw_pixels_and_graphics_share_one_opaque_picture()
    {
        using Canvas canvas = new(new Size(2, 2));
        canvas.Pixels[1] = 0xFF0000;
        Marshal.WriteInt32(canvas.Scan0 + canvas.Stride, 0x00FF00);
        canvas.Graphics.FillRectangle(Brushes.Blue, 1, 1, 1, 1);

        Assert.Equal(".R GB", canvas.AsText());
        Assert.Equal(0x0000FF, canvas.Pixels[3] & 0xFFFFFF);
        Assert.Equal((Color.FromArgb(255, 0, 0), Color.FromArgb(0, 0, 255)), (canvas.GetPixel(1, 0), canvas.GetPixel(1, 1)));
        Assert.Throws<ArgumentOutOfRangeException>("x", () => canvas.GetPixel(2, 0));
        Assert.Throws<ArgumentOutOfRangeException>("y", () => canvas.GetPixel(0, -1));
    }

    [Fact]
    public void TextRenderer_draws_as_it_does_in_OnPaint() => Ui.OnThread(() =>
    {
        using Font font = new(Control.DefaultFont.FontFamily, 14, GraphicsUnit.Pixel);
        void Write(Graphics graphics) => TextRenderer.DrawText(graphics, "Score 1234", font, new Point(2, 2), Color.White);
        using Panel panel = new() { Size = new Size(90, 24), BackColor = Color.Navy };
        using Bitmap painted = new(90, 24);
        using Canvas canvas = new(panel.Size);
        panel.Paint += (_, e) => Write(e.Graphics);
        panel.DrawToBitmap(painted, panel.ClientRectangle);
        canvas.Clear(Color.Navy);
        Write(canvas.Graphics);

        using Bitmap drawn = canvas.ToBitmap();
        Assert.True(drawn.PixelsIn(panel.ClientRectangle).Show(Color.White));
        Assert.Equal(painted.PixelsIn(panel.ClientRectangle).Select(pixel => pixel | (0xFF << 24)), drawn.PixelsIn(panel.ClientRectangle));
    });

    [Fact]
    public void A_forgotten_canvas_is_collected_but_not_while_its_graphics_is_in_use()
    {
        nint context = UseOnlyTheGraphicsOfACanvas();
        Collect();
        Assert.Equal(0, GetObjectType(context));
    }

    [Fact]
    public void Every_pixel_import_resolves_and_the_kernels_are_simd()
    {
        Library.EnsureLoaded();
        Marshal.PrelinkAll(typeof(PixelImports));
        Assert.Matches("^(AVX2|SSE2|NEON)$", Marshal.PtrToStringAnsi(PixelImports.gl_pixels_instruction_set()));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static nint UseOnlyTheGraphicsOfACanvas()
    {
        Graphics graphics = GraphicsOfANewCanvas();
        nint context = graphics.GetHdc();
        graphics.ReleaseHdc();
        Collect();
        Assert.NotEqual(0, GetObjectType(context));
        graphics.Clear(Color.Red);
        return context;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static Graphics GraphicsOfANewCanvas() => new Canvas(new Size(9, 9)).Graphics;

    private static void Collect()
    {
        for (int i = 0; i < 2; i++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }

    [DllImport("gdi32.dll")]
    private static extern int GetObjectType(nint gdiObject);
}
