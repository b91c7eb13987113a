using System.Drawing.Imaging;
using System.Runtime.InteropServices;

namespace PixelBench;

internal enum Operation
{
    Fill,
    Copy,
    Place,
    Stretch,
    Turn,
}

internal enum Art
{
    /// <summary>An opaque disc with a soft edge and empty corners, as most sprites are.</summary>
    Ball,

    /// <summary>Translucent everywhere, so that no pixel can be skipped or copied.</summary>
    Haze,

    Opaque,
}

/// <summary>One thing to draw. A turned one has its centre at the area's location.</summary>
internal readonly record struct Item(Rectangle Area, float Degrees, float Scale);

/// <summary>One row of the table: the same operation on many items.</summary>
/// <param name="Size">Of the picture, or of a filled rectangle.</param>
/// <param name="Count">A single item is at the canvas's corner; more are scattered, some across its edges.</param>
internal sealed record Scene(string Name, Operation Operation, Size Size, int Count)
{
    public Size Canvas { get; init; } = new(1280, 720);

    public Art Art { get; init; }

    public Size? StretchedTo { get; init; }

    /// <summary>The tint, or the colour of a fill.</summary>
    public Color? Color { get; init; }

    public bool Flipped { get; init; }

    public bool Nearest { get; init; }

    public Item[] Items()
    {
        Random random = new(1);
        Size size = StretchedTo ?? Size;
        Size offset = Operation == Operation.Turn ? Size.Empty : size / 2;
        Point Place() => Count == 1 ? Point.Empty : new Point(random.Next(Canvas.Width), random.Next(Canvas.Height)) - offset;
        return [.. Enumerable.Range(0, Count).Select(_ => new Item(new Rectangle(Place(), size), random.NextSingle() * 360, 0.6f + random.NextSingle()))];
    }

    /// <summary>The picture, premultiplied.</summary>
    public Bitmap Paint()
    {
        int[] pixels = [.. Enumerable.Range(0, Size.Width * Size.Height).Select(i => PixelAt(i % Size.Width, i / Size.Width))];
        Bitmap bitmap = new(Size.Width, Size.Height, PixelFormat.Format32bppPArgb);
        BitmapData data = bitmap.LockBits(new Rectangle(Point.Empty, Size), ImageLockMode.WriteOnly, bitmap.PixelFormat);
        Marshal.Copy(pixels, 0, data.Scan0, pixels.Length);
        bitmap.UnlockBits(data);
        return bitmap;
    }

    private int PixelAt(int x, int y)
    {
        double fromCentre = double.Hypot(x + 0.5 - (Size.Width / 2.0), y + 0.5 - (Size.Height / 2.0));
        double alpha = Art switch
        {
            Art.Ball => Math.Clamp((Size.Width / 2.0) - fromCentre, 0, 1),
            Art.Haze => 0.8 - (fromCentre / Size.Width),
            _ => 1,
        };
        int Channel(double value) => (int)Math.Round(value * alpha);
        return (Channel(255) << 24) | (Channel(255.0 * x / Size.Width) << 16) | (Channel(255.0 * y / Size.Height) << 8) | Channel(((x / 4) + (y / 4)) % 2 * 200);
    }
}
