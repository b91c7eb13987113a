using QuaTD.Loop;

namespace PixelBench;

/// <summary>Draws a scene, as a careful user of one library would, into a canvas of its own.</summary>
internal abstract class Renderer : IDisposable
{
    private readonly Item[] _items;
    private readonly List<IDisposable> _owned = [];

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

    public void Dispose()
    {
        _owned.Reverse();
        _owned.ForEach(owned => owned.Dispose());
    }

    protected abstract void Draw(Item item);

    protected T Own<T>(T owned)
        where T : IDisposable
    {
        _owned.Add(owned);
        return owned;
    }
}
