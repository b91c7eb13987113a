using QuaTD.Loop;

namespace PixelBench;

internal sealed class OurRenderer : Renderer
{
    private readonly Sprite _sprite;
    private readonly Canvas _picture;

    public OurRenderer(Scene scene, Bitmap picture)
        : base(scene)
    {
        _sprite = new Sprite(picture);
        _picture = Own(new Canvas(picture.Size));
        _picture.Draw(_sprite, Point.Empty);
    }

    protected override void Draw(Item item)
    {
        Flip flip = Scene.Flipped ? Flip.Horizontal : Flip.None;
        Sampling sampling = Scene.Nearest ? Sampling.Nearest : Sampling.Smooth;
        switch (Scene.Operation)
        {
            case Operation.Fill:
                Canvas.Blend(item.Area, Scene.Color!.Value);
                break;
            case Operation.Copy:
                Canvas.CopyFrom(_picture);
                break;
            case Operation.Place:
                Canvas.Draw(_sprite, item.Area.Location, Scene.Color, flip);
                break;
            case Operation.Stretch:
                Canvas.Draw(_sprite, item.Area, Scene.Color, flip, sampling);
                break;
            default:
                Canvas.Draw(_sprite, item.Area.Location, item.Degrees, item.Scale, Scene.Color, flip, sampling);
                break;
        }
    }
}
