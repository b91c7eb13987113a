using System.Drawing.Drawing2D;
using System.Drawing.Imaging;

namespace PixelBench;

/// <summary>GDI+, from a premultiplied bitmap to a premultiplied bitmap.</summary>
internal sealed class GdiPlusRenderer : Renderer
{
    private readonly Bitmap _picture;
    private readonly Graphics _graphics;
    private readonly SolidBrush _brush;
    private readonly ImageAttributes? _tint;

    public GdiPlusRenderer(Scene scene, Bitmap picture)
        : base(scene)
    {
        _picture = picture;
        _graphics = Own(Graphics.FromImage(Own(new Bitmap(scene.Canvas.Width, scene.Canvas.Height, Canvas.Stride, PixelFormat.Format32bppPArgb, Canvas.Scan0))));
        _graphics.InterpolationMode = scene.Nearest ? InterpolationMode.NearestNeighbor : InterpolationMode.Bilinear;
        _graphics.PixelOffsetMode = scene.Operation is Operation.Stretch or Operation.Turn ? PixelOffsetMode.Half : PixelOffsetMode.None;
        _brush = Own(new SolidBrush(scene.Color ?? Color.White));
        if (scene.Color is { } color)
        {
            _tint = Own(new ImageAttributes());
            _tint.SetColorMatrix(new ColorMatrix { Matrix00 = color.R / 255f, Matrix11 = color.G / 255f, Matrix22 = color.B / 255f, Matrix33 = color.A / 255f });
        }
    }

    protected override void Draw(Item item)
    {
        Rectangle area = Scene.Flipped ? item.Area with { X = item.Area.Right, Width = -item.Area.Width } : item.Area;
        if (Scene.Operation == Operation.Fill)
        {
            _graphics.FillRectangle(_brush, area);
            return;
        }
        if (Scene.Operation == Operation.Turn)
        {
            _graphics.ResetTransform();
            _graphics.TranslateTransform(area.X, area.Y);
            _graphics.RotateTransform(item.Degrees);
            _graphics.ScaleTransform(item.Scale, item.Scale);
            area.Location = new Point(area.Size / -2);
        }
        _graphics.DrawImage(_picture, area, 0, 0, Scene.Size.Width, Scene.Size.Height, GraphicsUnit.Pixel, _tint);
    }
}
