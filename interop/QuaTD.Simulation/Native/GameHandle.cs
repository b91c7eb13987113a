using System.Runtime.InteropServices.Marshalling;

namespace QuaTD.Simulation;

/// <summary>
/// Owns a native game. It is no SafeHandle because those are pointer-sized, and needs none of their
/// counting: the DLL keeps a game alive during a call and rejects a stale handle.
/// </summary>
[NativeMarshalling(typeof(Marshaller))]
internal sealed class GameHandle : IDisposable
{
    private ulong _value;

    private GameHandle(ulong value) => _value = value;

    ~GameHandle() => Release();

    public static GameHandle Create(Map map, Difficulty difficulty, ulong seed)
    {
        ArgumentNullException.ThrowIfNull(map);
        NativeMethods.td_game_create(map.Text, map.Text.Length, difficulty, seed, out ulong game).ThrowIfFailed();
        return new GameHandle(game);
    }

    public static GameHandle Load(ReadOnlySpan<byte> save)
    {
        NativeMethods.td_game_load(save, save.Length, out ulong game).ThrowIfFailed();
        return new GameHandle(game);
    }

    public void Dispose()
    {
        Release();
        GC.SuppressFinalize(this);
    }

    private void Release()
    {
        ulong game = Interlocked.Exchange(ref _value, 0);
        if (game != 0)
        {
            _ = NativeMethods.td_game_destroy(game);
        }
    }

    /// <summary>Passes the handle's number, and keeps the finalizer away until the call is over.</summary>
    [CustomMarshaller(typeof(GameHandle), MarshalMode.ManagedToUnmanagedIn, typeof(Marshaller))]
    internal struct Marshaller
    {
        private GameHandle _handle;

        public void FromManaged(GameHandle handle) => _handle = handle;

        public readonly ulong ToUnmanaged()
        {
            ObjectDisposedException.ThrowIf(_handle._value == 0, typeof(Game));
            return _handle._value;
        }

        public readonly void Free() => GC.KeepAlive(_handle);
    }
}
