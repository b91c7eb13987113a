namespace QuaTD.Simulation;

/// <summary>A reusable copy of one of the DLL's arrays. Being managed memory, its spans can never dangle.</summary>
internal sealed class NativeArray<T>(NativeArray<T>.Reader reader)
    where T : unmanaged
{
    private T[] _items = new T[256];
    private int _count;
    private long _version = -1;

    public delegate NativeStatus Reader(GameHandle game, Span<T> items, int capacity, out int count);

    public ReadOnlySpan<T> Read(GameHandle game)
    {
        while (true)
        {
            reader(game, _items, _items.Length, out _count).ThrowIfFailed();
            if (_count <= _items.Length)
            {
                return _items.AsSpan(0, _count);
            }

            _items = new T[_count * 2];
        }
    }

    /// <summary>Reads only if the version differs from the last one read.</summary>
    public ReadOnlySpan<T> ReadOnce(GameHandle game, long version)
    {
        if (_version != version)
        {
            Read(game);
            _version = version;
        }

        return _items.AsSpan(0, _count);
    }
}
