using System.Drawing.Imaging;
using System.Runtime.InteropServices;
using static QuaTD.Loop.Tests.CanvasPictures;

namespace QuaTD.Loop.Tests;

public sealed class SpriteTests
{
    private const string Picture = "#.##. .#..#";

    [Theory]
    [InlineData(PixelFormat.Format1bppIndexed, "B0", "48")]
    [InlineData(PixelFormat.Format4bppIndexed, "101100", "010010")]
    [InlineData(PixelFormat.Format8bppIndexed, "0100010100", "0001000001")]
    [InlineData(PixelFormat.Format16bppRgb565, "FFFF0000FFFFFFFF0000", "0000FFFF00000000FFFF")]
    [InlineData(PixelFormat.Format16bppRgb555, "FF7F0000FF7FFF7F0000", "0000FF7F00000000FF7F")]
    [InlineData(PixelFormat.Format16bppArgb1555, "FFFFFF7FFFFFFFFF0080", "0080FFFF00800080FFFF")]
    [InlineData(PixelFormat.Format16bppGrayScale, "FFFF0000FFFFFFFF0000", "0000FFFF00000000FFFF")]
    [InlineData(PixelFormat.Format24bppRgb, "FFFFFF000000FFFFFFFFFFFF000000", "000000FFFFFF000000000000FFFFFF")]
    [InlineData(PixelFormat.Format32bppRgb, "FFFFFF0000000000FFFFFF00FFFFFF0000000000", "00000000FFFFFF000000000000000000FFFFFF00")]
    public void Every_format_is_taken_pixel_for_pixel_at_any_dpi(PixelFormat format, string top, string bottom)
    {
        using Bitmap bitmap = new(5, 2, format);
        bitmap.SetResolution(300, 72);
        if (format.HasFlag(PixelFormat.Indexed))
        {
            ColorPalette palette = bitmap.Palette;
            (palette.Entries[0], palette.Entries[1]) = (Color.FromArgb(0, Color.Red), Color.White);
            bitmap.Palette = palette;
        }
        BitmapData rows = bitmap.LockBits(new Rectangle(0, 0, 5, 2), ImageLockMode.WriteOnly, format);
        Marshal.Copy(Convert.FromHexString(top), 0, rows.Scan0, top.Length / 2);
        Marshal.Copy(Convert.FromHexString(bottom), 0, rows.Scan0 + rows.Stride, bottom.Length / 2);
        bitmap.UnlockBits(rows);

        Assert.Equal(Picture, Drawn(5, 2, canvas => canvas.Draw(new Sprite(bitmap), Point.Empty)));
        Assert.Equal(".#...", Drawn(5, 1, canvas => canvas.Draw(new Sprite(bitmap, new Rectangle(3, 1, 2, 1)), Point.Empty)));
    }

    [Theory]
    [InlineData(PixelFormat.Format32bppArgb)]
    [InlineData(PixelFormat.Format32bppPArgb)]
    [InlineData(PixelFormat.Format64bppArgb)]
    public void Translucent_pixels_blend(PixelFormat format)
    {
        using Bitmap bitmap = new(1, 1, format);
        bitmap.SetPixel(0, 0, Color.FromArgb(128, 255, 0, 0));
        using Canvas canvas = new(new Size(1, 1));
        canvas.Clear(Color.Blue);

        canvas.Draw(new Sprite(bitmap), Point.Empty);

        Color blended = Color.FromArgb(canvas.Pixels[0]);
        Assert.All([blended.R, blended.B], channel => Assert.InRange(channel, 126, 129));
    }

    [Theory]
    [InlineData("é.png")]
    [InlineData("é.bmp")]
    [InlineData("é.tif")]
    public void A_file_is_read_and_not_kept_locked(string name)
    {
        using TempFolder folder = new();
        using (Bitmap bitmap = BitmapOf("RG B#"))
        {
            bitmap.Save(folder[name], name[^3..] switch { "png" => ImageFormat.Png, "bmp" => ImageFormat.Bmp, _ => ImageFormat.Tiff });
        }

        Sprite sprite = Sprite.FromFile(folder[name]);
        using MemoryStream stream = new(File.ReadAllBytes(folder[name]));
        File.Delete(folder[name]);

        Assert.Equal("RG B#", Drawn(2, 2, canvas => canvas.Draw(sprite, Point.Empty)));
        Assert.Equal("RG B#", Drawn(2, 2, canvas => canvas.Draw(Sprite.FromStream(stream), Point.Empty)));
    }

    [Fact]
    public void A_missing_or_bad_file_is_named()
    {
        using TempFolder folder = new();
        File.WriteAllText(folder["text.png"], "This is no picture.");
        File.WriteAllText(folder["empty.png"], "");

        Assert.Contains("gone.png", Assert.Throws<FileNotFoundException>(() => Sprite.FromFile(folder["gone.png"])).Message);
        Assert.All(["text.png", "empty.png"], name =>
            Assert.Contains(name, Assert.Throws<InvalidDataException>(() => Sprite.FromFile(folder[name])).Message));
    }

    [Theory]
    [InlineData(-1, 0, 2, 2)]
    [InlineData(4, 0, 2, 2)]
    [InlineData(0, 0, 0, 2)]
    [InlineData(1, 1, int.MaxValue, int.MaxValue)]
    [InlineData(int.MaxValue, 0, int.MinValue, 1)]
    public void A_part_outside_the_image_is_refused(int x, int y, int width, int height)
    {
        using Bitmap bitmap = BitmapOf(Picture);
        Assert.Throws<ArgumentOutOfRangeException>("part", () => new Sprite(bitmap, new Rectangle(x, y, width, height)));
    }

    [Fact]
    public void A_resized_copy_has_the_new_size_and_the_same_picture()
    {
        Sprite copy = SpriteOf("RRGG RRGG").Resized(new Size(2, 1));

        Assert.Equal(new Size(2, 1), copy.Size);
        Assert.Equal("RG.", Drawn(3, 1, canvas => canvas.Draw(copy, Point.Empty)));
        Assert.Throws<ArgumentOutOfRangeException>("size", () => copy.Resized(new Size(100_000, 100_000)));
    }
}
