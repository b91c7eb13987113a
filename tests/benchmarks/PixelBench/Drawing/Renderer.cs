using QuaTD.Loop;

namespace PixelBench;

/// <summary>Draws a scene, as a careful user of one library would.</summary>
internal abstract class Renderer : Owner
{
    private readonly Item[] _items;

    protected Renderer(Scene scene)
    {
        Scene = scene;
        _items = scene.Items();
        Canvas = Own(new Canvas(scene.Canvas));
        Canvas.Clear(Color.DarkSlateBlue);
    }

    public Canvas Canvas { get; }

    protected Scene Scene { get; }

    public void DrawScene()
    {
        foreach (Item item in _items)
        {
            Draw(item);
        }
    }

    protected abstract void Draw(Item item);
}
