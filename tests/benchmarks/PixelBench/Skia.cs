using System.Drawing.Imaging;
using QuaTD.Loop;
using SkiaSharp;

namespace PixelBench;

/// <summary>Hands our pictures to Skia.</summary>
internal static class Skia
{
    public static SKImageInfo InfoOf(Size size, SKAlphaType alpha = SKAlphaType.Premul) => new(size.Width, size.Height, SKColorType.Bgra8888, alpha);

    public static SKSurface SurfaceOn(Canvas canvas) => SKSurface.Create(InfoOf(canvas.Size), canvas.Scan0, canvas.Stride);

    /// <summary>Copies a 32-bit bitmap, and multiplies its alpha in if that has not been done.</summary>
    public static SKImage ImageOf(Bitmap picture, SKAlphaType alpha = SKAlphaType.Premul)
    {
        BitmapData data = picture.LockBits(new Rectangle(Point.Empty, picture.Size), ImageLockMode.ReadOnly, picture.PixelFormat);
        using SKPixmap source = new(InfoOf(picture.Size, picture.PixelFormat == PixelFormat.Format32bppArgb ? SKAlphaType.Unpremul : alpha), data.Scan0, data.Stride);
        using SKBitmap copy = new(InfoOf(picture.Size, alpha));
        source.ReadPixels(copy.Info, copy.GetPixels(), copy.RowBytes);
        picture.UnlockBits(data);
        copy.SetImmutable();
        return SKImage.FromBitmap(copy);
    }
}
