namespace PixelBench;

/// <summary>Disposes what it is given, the latest first.</summary>
internal class Owner : IDisposable
{
    private readonly Stack<IDisposable> _owned = [];

    public T Own<T>(T owned)
        where T : IDisposable
    {
        _owned.Push(owned);
        return owned;
    }

    public void Dispose()
    {
        while (_owned.TryPop(out IDisposable? owned))
        {
            owned.Dispose();
        }
    }
}
