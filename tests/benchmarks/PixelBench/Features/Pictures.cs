using System.Drawing.Drawing2D;
using System.Drawing.Imaging;
using QuaTD.Loop;
using QuaTD.Testing;
using SkiaSharp;

namespace PixelBench;

/// <summary>Making sprites and screenshots. Each peer ends with premultiplied pixels that are ready to draw.</summary>
internal static class Pictures
{
    private static readonly Dictionary<int, byte[]> s_files = [];

    public static Feature[] All { get; } =
    [
        FromFile("A sprite from a PNG file of 48 px", 48),
        FromFile("A sprite from a PNG file of 3,000 px", 3000),
        FromBitmap("100 sprites from a Bitmap of 48 px", 48, 100),
        FromBitmap("A sprite from a Bitmap of 3,000 px", 3000, 1),
        FromSheet("62 sprites of 48 px from a 24-bit sheet of 3,000 px"),
        Resized("100 sprites resized from 48 to 70 px", 48, new Size(70, 70), 100),
        Resized("A sprite resized from 3,000 to 700 px", 3000, new Size(700, 700), 1),
        Resized("A sprite resized from 700 to 3,000 px", 700, new Size(3000, 3000), 1),
        Screenshot(new Size(320, 180)),
        Screenshot(new Size(3840, 2160)),
    ];

    private static Feature FromFile(string name, int side)
    {
        Way Reading(Action<string> read) => owner =>
        {
            string path = owner.Own(new TempFolder())["ball.png"];
            File.WriteAllBytes(path, PngOf(side));
            return () => read(path);
        };
        return new(name, Reading(path => Sprite.FromFile(path)), Reading(path => SKBitmap.Decode(path).Dispose()), Reading(path =>
        {
            using Bitmap file = new(path);
            Premultiply(file, new Rectangle(Point.Empty, file.Size));
        }));
    }

    private static Feature FromBitmap(string name, int side, int count)
    {
        Way Copying(Action<Bitmap> copy) => owner => Repeated(count, owner.Own(Ball(side)), copy);
        return new(
            name,
            Copying(ball => _ = new Sprite(ball)),
            Copying(ball => Skia.ImageOf(ball).Dispose()),
            Copying(ball => Premultiply(ball, new Rectangle(Point.Empty, ball.Size))));
    }

    private static Feature FromSheet(string name)
    {
        static Way Cutting(Action<Bitmap, Rectangle> cut) => owner =>
        {
            Bitmap sheet = owner.Own(new Bitmap(3000, 48, PixelFormat.Format24bppRgb));
            List<Rectangle> parts = [.. Enumerable.Range(0, 62).Select(i => new Rectangle(i * 48, 0, 48, 48))];
            return () => parts.ForEach(part => cut(sheet, part));
        };
        return new(name, Cutting((sheet, part) => _ = new Sprite(sheet, part)), Forms: Cutting(Premultiply));
    }

    private static Feature Resized(string name, int side, Size size, int count) => new(
        name,
        owner => Repeated(count, new Sprite(owner.Own(Ball(side))), sprite => sprite.Resized(size)),
        owner => Repeated(count, owner.Own(Skia.ImageOf(owner.Own(Ball(side)))), image =>
        {
            using SKBitmap copy = new(Skia.InfoOf(size));
            using SKPixmap pixels = copy.PeekPixels();
            image.ScalePixels(pixels, new SKSamplingOptions(SKFilterMode.Linear, SKMipmapMode.Nearest));
        }),
        owner => Repeated(count, owner.Own(Ball(side)), ball =>
        {
            using Bitmap copy = new(size.Width, size.Height, PixelFormat.Format32bppPArgb);
            using Graphics graphics = Graphics.FromImage(copy);
            graphics.InterpolationMode = InterpolationMode.Bilinear;
            graphics.DrawImage(ball, new Rectangle(Point.Empty, size));
        }));

    private static Feature Screenshot(Size size) => new(
        $"ToBitmap at {size.Width} × {size.Height}",
        owner => Repeated(1, owner.Own(new Canvas(size)), canvas => canvas.ToBitmap().Dispose()),
        owner => Repeated(1, owner.Own(new Canvas(size)), canvas =>
        {
            using SKPixmap pixels = new(Skia.InfoOf(size, SKAlphaType.Opaque), canvas.Scan0, canvas.Stride);
            using Bitmap copy = new(size.Width, size.Height, PixelFormat.Format32bppArgb);
            BitmapData data = copy.LockBits(new Rectangle(Point.Empty, size), ImageLockMode.WriteOnly, copy.PixelFormat);
            pixels.ReadPixels(pixels.Info, data.Scan0, data.Stride);
            copy.UnlockBits(data);
        }),
        owner => Repeated(1, owner.Own(new Bitmap(size.Width, size.Height, PixelFormat.Format32bppRgb)), buffer =>
            buffer.Clone(new Rectangle(Point.Empty, size), PixelFormat.Format32bppArgb).Dispose()));

    private static Action Repeated<T>(int count, T subject, Action<T> work) => () =>
    {
        for (int i = 0; i < count; i++)
        {
            work(subject);
        }
    };

    private static void Premultiply(Bitmap picture, Rectangle part) => picture.Clone(part, PixelFormat.Format32bppPArgb).Dispose();

    /// <summary>With straight alpha, as a file gives it.</summary>
    private static Bitmap Ball(int side)
    {
        using SKBitmap decoded = SKBitmap.Decode(PngOf(side), Skia.InfoOf(new Size(side, side), SKAlphaType.Unpremul));
        Bitmap ball = new(side, side, PixelFormat.Format32bppArgb);
        BitmapData data = ball.LockBits(new Rectangle(0, 0, side, side), ImageLockMode.WriteOnly, ball.PixelFormat);
        decoded.PeekPixels().ReadPixels(decoded.Info, data.Scan0, data.Stride);
        ball.UnlockBits(data);
        return ball;
    }

    private static byte[] PngOf(int side)
    {
        if (!s_files.TryGetValue(side, out byte[]? file))
        {
            using Bitmap ball = new Scene("", Operation.Place, new Size(side, side), 1).Paint();
            using SKImage image = Skia.ImageOf(ball);
            using SKData encoded = image.Encode();
            s_files[side] = file = encoded.ToArray();
        }
        return file;
    }
}
