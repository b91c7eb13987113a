using System.Drawing.Imaging;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>
/// A picture that is ready for a <see cref="Canvas"/> to draw. It holds its own copy of the pixels, never
/// changes, may be shared between threads, and needs no disposing.
/// </summary>
public sealed unsafe class Sprite
{
    /// <summary>Copies an image pixel for pixel, whatever its format and DPI.</summary>
    /// <param name="image">The image, which may be disposed afterwards.</param>
    /// <exception cref="ArgumentOutOfRangeException">A side is over 1,048,576 pixels, or the area over 16,384 × 16,384.</exception>
    public Sprite(Image image)
        : this(image, new Rectangle(Point.Empty, (image ?? throw new ArgumentNullException(nameof(image))).Size), nameof(image))
    {
    }

    /// <summary>Copies part of an image, such as one frame of a sprite sheet.</summary>
    /// <param name="image">The image, which may be disposed afterwards.</param>
    /// <param name="part">In the image's pixels.</param>
    /// <exception cref="ArgumentOutOfRangeException">The part is empty, too large, or not wholly inside the image.</exception>
    public Sprite(Image image, Rectangle part)
        : this(image ?? throw new ArgumentNullException(nameof(image)), part, nameof(part))
    {
    }

    private Sprite(Image image, Rectangle part, string argument)
        : this(SizeOfPart(image, part, argument), argument)
    {
        using Bitmap? rendered = image is Bitmap ? null : new Bitmap(image);
        Bitmap bitmap = rendered ?? (Bitmap)image;
        // GDI+ converts every format but 16-bit grey. Premultiplied pixels would lose precision on the way.
        PixelFormat format = bitmap.PixelFormat is PixelFormat.Format32bppPArgb or PixelFormat.Format16bppGrayScale
            ? bitmap.PixelFormat
            : PixelFormat.Format32bppArgb;
        // A part of a 1-bit or 4-bit image may begin within a byte, so its rows are read from their start.
        int skipped = Image.GetPixelFormatSize(bitmap.PixelFormat) < 8 ? part.X : 0;
        BitmapData rows = bitmap.LockBits(Rectangle.FromLTRB(part.X - skipped, part.Y, part.Right, part.Bottom), ImageLockMode.ReadOnly, format);
        try
        {
            if (format == PixelFormat.Format16bppGrayScale)
            {
                fixed (int* widened = WidenGrey(rows, Size))
                {
                    Read((byte*)widened, Width * sizeof(int), premultiplied: true);
                }
            }
            else
            {
                Read((byte*)((int*)rows.Scan0 + skipped), rows.Stride, format == PixelFormat.Format32bppPArgb);
            }
        }
        finally
        {
            bitmap.UnlockBits(rows);
        }
    }

    private Sprite(Size size, string argument)
    {
        if (size.Width is < 1 or > PixelImports.LongestSpriteSide || size.Height is < 1 or > PixelImports.LongestSpriteSide
            || (long)size.Width * size.Height > PixelImports.LargestArea)
        {
            throw new ArgumentOutOfRangeException(
                argument, size, "Each side of a sprite must be 1 to 1,048,576 pixels, and its area at most that of 16,384 × 16,384.");
        }
        Library.EnsureLoaded();
        Size = size;
        int words = PixelImports.gl_pixels_sprite_words(size.Width, size.Height);
#if NET
        Block = GC.AllocateUninitializedArray<int>(words);
#else
        Block = new int[words];
#endif
    }

    /// <summary>The size in pixels.</summary>
    public Size Size { get; }

    /// <summary>The width in pixels.</summary>
    public int Width => Size.Width;

    /// <summary>The height in pixels.</summary>
    public int Height => Size.Height;

    /// <summary>The pixels and what the DLL knows about them, in its own layout.</summary>
    internal int[] Block { get; }

    /// <summary>Reads a PNG, BMP, GIF, JPEG, TIFF or other file that GDI+ opens, and closes it again.</summary>
    /// <param name="path">The file.</param>
    /// <returns>The sprite.</returns>
    /// <exception cref="IOException">The file is missing or cannot be read.</exception>
    /// <exception cref="InvalidDataException">The file is not such an image.</exception>
    /// <exception cref="ArgumentOutOfRangeException">The image is too large for a sprite.</exception>
    public static Sprite FromFile(string path)
    {
        // Image.FromFile would report a bad file as a lack of memory.
        using FileStream file = File.OpenRead(path);
        return Decode(file, file.Name);
    }

    /// <summary>Reads an image from a stream, such as an embedded resource, and leaves the stream open.</summary>
    /// <param name="stream">The stream.</param>
    /// <returns>The sprite.</returns>
    /// <exception cref="InvalidDataException">The stream holds no image that GDI+ opens.</exception>
    /// <exception cref="ArgumentOutOfRangeException">The image is too large for a sprite.</exception>
    public static Sprite FromStream(Stream stream) => Decode(stream ?? throw new ArgumentNullException(nameof(stream)), "The stream");

    /// <summary>Makes a smoothly scaled copy, which is quicker to draw than scaling in every frame.</summary>
    /// <param name="size">The copy's size in pixels.</param>
    /// <returns>The copy.</returns>
    /// <exception cref="ArgumentOutOfRangeException">The size is empty or too large.</exception>
    public Sprite Resized(Size size)
    {
        Sprite copy = new(size, nameof(size));
        fixed (int* block = copy.Block, original = Block)
        {
            PixelImports.gl_pixels_sprite_from_sprite(block, size.Width, size.Height, original);
        }
        return copy;
    }

    private static Sprite Decode(Stream stream, string name)
    {
        try
        {
            using Image image = Image.FromStream(stream);
            return new Sprite(image);
        }
        catch (Exception error) when (error is System.Runtime.InteropServices.ExternalException or (ArgumentException and not ArgumentOutOfRangeException))
        {
            throw new InvalidDataException($"{name} is damaged, or is not an image that GDI+ opens (PNG, BMP, GIF, JPEG, TIFF).", error);
        }
    }

    private static Size SizeOfPart(Image image, Rectangle part, string argument) =>
        part.X >= 0 && part.Y >= 0 && part.Width <= image.Width - part.X && part.Height <= image.Height - part.Y
            ? part.Size
            : throw new ArgumentOutOfRangeException(argument, part, $"The part must lie inside the image, which is {image.Width} × {image.Height} pixels.");

    private static int[] WidenGrey(BitmapData rows, Size part)
    {
        int[] pixels = new int[part.Width * part.Height];
        for (int i = 0; i < pixels.Length; i++)
        {
            ushort* row = (ushort*)((byte*)rows.Scan0 + ((long)(i / part.Width) * rows.Stride));
            pixels[i] = ((row[i % part.Width] >> 8) * 0x010101) | unchecked((int)0xFF000000);
        }
        return pixels;
    }

    private void Read(byte* image, int stride, bool premultiplied)
    {
        fixed (int* block = Block)
        {
            PixelImports.gl_pixels_sprite_from_image(block, Width, Height, image, stride, premultiplied ? 1 : 0);
        }
    }
}
