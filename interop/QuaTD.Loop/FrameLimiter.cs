using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>Paces code that has its own loop or thread, without drift. On a UI thread, use <see cref="GameLoop"/>.</summary>
public sealed class FrameLimiter : IDisposable
{
    private readonly ulong _handle;
    private double _frameRate;

    /// <summary>Creates a limiter whose first <see cref="Wait"/> returns at once.</summary>
    /// <param name="frameRate">Frames a second: 0.1 to 1000, or infinity for no limit.</param>
    /// <param name="precision">How much CPU to spend on being punctual.</param>
    /// <exception cref="ArgumentOutOfRangeException">The rate or the precision is out of range.</exception>
    public FrameLimiter(double frameRate, LoopPrecision precision = LoopPrecision.Balanced)
    {
        Library.EnsureLoaded();
        Status status = Imports.gl_timer_limiter_create(frameRate, precision, out _handle);
        status.ThrowIfFailed(status.Blames("precision") ? nameof(precision) : nameof(frameRate));
        _frameRate = frameRate;
    }

    /// <summary>Releases the timer of a limiter that was never disposed.</summary>
    ~FrameLimiter() => Release();

    /// <summary>Frames a second. Any thread may change it; the next wait keeps the phase.</summary>
    public double FrameRate
    {
        get => _frameRate;
        set
        {
            Imports.gl_timer_limiter_set_rate(_handle, value).ThrowIfFailed(nameof(FrameRate));
            _frameRate = value;
            GC.KeepAlive(this);
        }
    }

    /// <summary>Blocks until the next frame is due. One thread may wait at a time.</summary>
    /// <returns>The frames dropped: called over a frame late, the limiter restarts from now.</returns>
    public long Wait()
    {
        Imports.gl_timer_limiter_wait(_handle, out long dropped).ThrowIfFailed();
        GC.KeepAlive(this);
        return dropped;
    }

    /// <summary>Releases the timer. A wait in progress runs to its end.</summary>
    public void Dispose()
    {
        Release();
        GC.SuppressFinalize(this);
    }

    private void Release()
    {
        // Zero when the constructor threw, perhaps for want of the DLL. A second release is refused harmlessly.
        if (_handle != 0)
        {
            _ = Imports.gl_timer_limiter_destroy(_handle);
        }
    }
}
