using SkiaSharp;

namespace PixelBench;

/// <summary>Skia's CPU renderer, with everything that can be prepared made beforehand.</summary>
internal sealed class SkiaRenderer : Renderer
{
    private readonly SKCanvas _skia;
    private readonly SKImage _image;
    private readonly SKPaint _paint;
    private readonly SKSamplingOptions _sampling;

    public SkiaRenderer(Scene scene, Bitmap picture)
        : base(scene)
    {
        _skia = Own(Skia.SurfaceOn(Canvas)).Canvas;
        _image = Own(Skia.ImageOf(picture, scene.Art == Art.Opaque ? SKAlphaType.Opaque : SKAlphaType.Premul));

        bool smooth = !scene.Nearest && scene.Operation is (Operation.Stretch or Operation.Turn);
        _sampling = new SKSamplingOptions(smooth ? SKFilterMode.Linear : SKFilterMode.Nearest);
        _paint = Own(new SKPaint { IsAntialias = smooth && scene.Operation == Operation.Turn });
        if (scene.Color is { } color && scene.Operation == Operation.Fill)
        {
            _paint.Color = (uint)color.ToArgb();
        }
        else if (scene.Color is { } tint)
        {
            _paint.ColorFilter = Own(SKColorFilter.CreateBlendMode((uint)tint.ToArgb(), SKBlendMode.Modulate));
        }
    }

    protected override void Draw(Item item)
    {
        Rectangle area = item.Area;
        switch (Scene.Operation)
        {
            case Operation.Fill:
                _skia.DrawRect(area.X, area.Y, area.Width, area.Height, _paint);
                break;
            case Operation.Stretch:
                _skia.DrawImage(_image, SKRect.Create(area.X, area.Y, area.Width, area.Height), _sampling, _paint);
                break;
            case Operation.Turn:
                (float sin, float cos) = float.SinCosPi(item.Degrees / 180);
                _skia.SetMatrix(new SKMatrix(cos * item.Scale, -sin * item.Scale, area.X, sin * item.Scale, cos * item.Scale, area.Y, 0, 0, 1));
                _skia.DrawImage(_image, area.Width / -2f, area.Height / -2f, _sampling, _paint);
                break;
            case Operation.Place when Scene.Flipped:
                _skia.SetMatrix(new SKMatrix(-1, 0, area.Right, 0, 1, area.Y, 0, 0, 1));
                _skia.DrawImage(_image, 0, 0, _sampling, _paint);
                break;
            default:
                _skia.DrawImage(_image, area.X, area.Y, _sampling, _paint);
                break;
        }
    }
}
