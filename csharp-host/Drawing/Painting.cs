using System.Drawing.Drawing2D;
using System.Drawing.Imaging;
using System.Drawing.Text;
using QuaTD.Loop;

namespace QuaTD.Drawing;

internal static class Painting
{
    /// <summary>A sprite of what GDI+ paints on a clear sheet.</summary>
    public static Sprite Of(Size size, Action<Graphics> paint)
    {
        using Bitmap bitmap = new(size.Width, size.Height, PixelFormat.Format32bppPArgb);
        using (Graphics graphics = Graphics.FromImage(bitmap))
        {
            graphics.SmoothingMode = SmoothingMode.AntiAlias;
            graphics.PixelOffsetMode = PixelOffsetMode.Half;
            graphics.TextRenderingHint = TextRenderingHint.AntiAlias;
            paint(graphics);
        }
        return new Sprite(bitmap);
    }
}
