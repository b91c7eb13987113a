using System.Drawing.Drawing2D;
using System.Drawing.Imaging;
using System.Runtime.InteropServices;
using QuaTD.Loop;
using SkiaSharp;

namespace PixelBench;

/// <summary>Whole frames in a window: clear, draw sprites, show the picture, and let Windows handle its messages.</summary>
internal sealed class Frames(Size window, Size resolution, int sprites, int side)
{
    private static readonly Size s_small = new(320, 180), s_usual = new(1280, 720), s_large = new(3840, 2160);
    private static readonly Color s_sky = Color.DarkSlateBlue;

    private readonly Scene _scene = new("", Operation.Place, new Size(side, side), sprites) { Canvas = resolution };

    public static Feature[] All { get; } =
    [
        new Frames(s_small, s_small, 100, 16).Named("A frame of 100 sprites at 320 × 180"),
        new Frames(s_usual, s_usual, 2000, 37).Named("A frame of 2,000 sprites at 1280 × 720"),
        new Frames(s_usual, s_usual, 2000, 37) { WithText = true }.Named("That frame, with a line of text on e.Graphics first"),
        new Frames(s_usual, s_usual, 2000, 37) { WithLabel = true }.Named("That frame, under a transparent Label"),
        new Frames(s_large, s_large, 2000, 37).Named("A frame of 2,000 sprites at 3840 × 2160"),
        new Frames(s_usual, s_small, 100, 16).Named("A frame at 320 × 180, shown at 1280 × 720"),
        new Frames(s_large, s_small, 100, 16).Named("A frame at 320 × 180, shown at 3840 × 2160"),
        new Frames(s_usual, new Size(1920, 1080), 2000, 37).Named("A frame at 1920 × 1080, shown at 1280 × 720"),
        new Frames(s_usual, s_large, 2000, 37).Named("A frame at 3840 × 2160, shown at 1280 × 720"),
    ];

    private bool WithText { get; init; }

    private bool WithLabel { get; init; }

    private bool IsShrunk => resolution.Width > window.Width;

    [DllImport("gdi32.dll", ExactSpelling = true)]
    private static extern int BitBlt(nint target, int x, int y, int width, int height, nint source, int sourceX, int sourceY, int operation);

    private Feature Named(string name) => new(name, InAView, WithSkia, InOnPaint) { Window = window };

    private Action InAView(Owner owner)
    {
        Sprite sprite = new(owner.Own(_scene.Paint()));
        Item[] items = _scene.Items();
        GameView view = new() { Resolution = resolution == window ? Size.Empty : resolution, Loop = { FrameRate = 100, Enabled = false } };
        view.Render += (_, e) =>
        {
            e.Canvas.Clear(s_sky);
            if (WithText)
            {
                Write(e.Graphics);
            }
            foreach (Item item in items)
            {
                e.Canvas.Draw(sprite, item.Area.Location);
            }
        };
        return Shown(owner, view, () => view.Loop.Advance(TimeSpan.FromMilliseconds(10)));
    }

    // The quickest way to show Skia's work: it draws into a bitmap that GDI shares, and OnPaint copies that.
    private Action WithSkia(Owner owner)
    {
        SKImage image = owner.Own(Skia.ImageOf(owner.Own(_scene.Paint())));
        Item[] items = _scene.Items();
        Canvas buffer = owner.Own(new Canvas(window)), picture = resolution == window ? buffer : owner.Own(new Canvas(resolution));
        SKCanvas onBuffer = owner.Own(Skia.SurfaceOn(buffer)).Canvas, onPicture = owner.Own(Skia.SurfaceOn(picture)).Canvas;
        SKSamplingOptions sampling = !IsShrunk ? default : new(SKFilterMode.Linear, resolution.Width > 2 * window.Width ? SKMipmapMode.Nearest : SKMipmapMode.None);
        PaintedControl control = new(doubleBuffered: false);
        control.Paint += (_, e) =>
        {
            const int Copy = 0xCC0020;
            _ = BitBlt(e.Graphics.GetHdc(), 0, 0, window.Width, window.Height, buffer.Graphics.GetHdc(), 0, 0, Copy);
            buffer.Graphics.ReleaseHdc();
            e.Graphics.ReleaseHdc();
        };
        return Shown(owner, control, () =>
        {
            onPicture.Clear((uint)s_sky.ToArgb());
            if (WithText)
            {
                Write(picture.Graphics);
            }
            foreach (Item item in items)
            {
                onPicture.DrawImage(image, item.Area.X, item.Area.Y);
            }
            if (picture != buffer)
            {
                using SKImage frame = SKImage.FromPixels(Skia.InfoOf(resolution, SKAlphaType.Opaque), picture.Scan0, picture.Stride);
                onBuffer.DrawImage(frame, SKRect.Create(window.Width, window.Height), sampling);
            }
            control.Refresh();
        });
    }

    private Action InOnPaint(Owner owner)
    {
        Bitmap sprite = owner.Own(_scene.Paint()), picture = owner.Own(new Bitmap(resolution.Width, resolution.Height, PixelFormat.Format32bppPArgb));
        Graphics onPicture = owner.Own(Graphics.FromImage(picture));
        Item[] items = _scene.Items();
        PaintedControl control = new(doubleBuffered: true);
        void Draw(Graphics graphics)
        {
            graphics.Clear(s_sky);
            if (WithText)
            {
                Write(graphics);
            }
            Array.ForEach(items, item => graphics.DrawImage(sprite, item.Area));
        }
        control.Paint += (_, e) =>
        {
            // A transparent child asks for the picture behind it, which the control has to draw again.
            Draw(resolution == window ? e.Graphics : onPicture);
            if (resolution != window)
            {
                e.Graphics.InterpolationMode = IsShrunk ? InterpolationMode.Bilinear : InterpolationMode.NearestNeighbor;
                e.Graphics.DrawImage(picture, control.ClientRectangle);
            }
        };
        return Shown(owner, control, control.Refresh);
    }

    private static void Write(Graphics graphics) => TextRenderer.DrawText(graphics, "Score 12,345", Control.DefaultFont, new Point(8, 8), Color.White);

    private Action Shown(Owner owner, Control control, Action frame)
    {
        Form form = owner.Own(new Form { FormBorderStyle = FormBorderStyle.None, StartPosition = FormStartPosition.Manual, ClientSize = window });
        (control.Parent, control.Size) = (form, window);
        if (WithLabel)
        {
            control.Controls.Add(new Label { Text = "Score 12,345", BackColor = Color.Transparent, Bounds = new Rectangle(8, 8, 200, 30) });
        }
        form.Show();
        for (long until = Environment.TickCount64 + 100; Environment.TickCount64 < until; Thread.Sleep(5))
        {
            Application.DoEvents();
        }
        return () =>
        {
            frame();
            Application.DoEvents();
        };
    }

    private sealed class PaintedControl : Control
    {
        public PaintedControl(bool doubleBuffered)
        {
            SetStyle(ControlStyles.Opaque | ControlStyles.AllPaintingInWmPaint, true);
            DoubleBuffered = doubleBuffered;
        }
    }
}
