using System.Diagnostics;

namespace QuaTD.Loop.Tests;

/// <summary>A started loop and a record of its events, which any thread may read.</summary>
internal sealed class Frames
{
    private readonly List<long> _renderTimes = [];
    private readonly double _rate;
    private int _updates;

    public Frames(Control owner, double rate = 30)
        : this(new GameLoop(owner) { FrameRate = rate, UpdateRate = double.IsFinite(rate) ? rate : 60 })
    {
    }

    public Frames(GameLoop loop)
    {
        Loop = loop;
        _rate = loop.FrameRate;
        loop.Update += (_, _) => Interlocked.Increment(ref _updates);
        loop.Render += (_, _) =>
        {
            lock (_renderTimes)
            {
                _renderTimes.Add(Stopwatch.GetTimestamp());
            }
        };
        loop.Start();
    }

    public GameLoop Loop { get; }

    public int Updates => Volatile.Read(ref _updates);

    public int Renders
    {
        get
        {
            lock (_renderTimes)
            {
                return _renderTimes.Count;
            }
        }
    }

    private long[] RenderTimes
    {
        get
        {
            lock (_renderTimes)
            {
                return [.. _renderTimes];
            }
        }
    }

    /// <summary>
    /// Watches the next second, once. A busy machine delays some frames, so the typical interval must be right, and
    /// half of the frames must come. The exact promise is tested on the simulated clock.
    /// </summary>
    public void WaitForFullRate(double? rate = null)
    {
        double expected = rate ?? _rate;
        int before = Renders;
        long began = Stopwatch.GetTimestamp();
        Thread.Sleep(1000);
        long[] times = RenderTimes[before..];
        double due = expected * Stopwatch.GetElapsedTime(began).TotalSeconds;
        Assert.InRange(times.Length, due / 2, due + 3);
        double[] intervals = [.. times.Zip(times.Skip(1), (a, b) => Stopwatch.GetElapsedTime(a, b).TotalSeconds).Order()];
        Assert.InRange(intervals[intervals.Length / 2] * expected, 0.75, 1.25);
    }

    public Task FullRate(double? rate = null) => Task.Run(() => WaitForFullRate(rate));

    public Task More(int renders = 5)
    {
        int target = Renders + renders;
        return Ui.Until(() => Renders >= target);
    }

    /// <summary>A late frame may come close to the next, but never do four crowd into one period.</summary>
    public void AssertNoBurst()
    {
        long[] times = RenderTimes;
        Assert.All(times.Zip(times.Skip(3)), span => Assert.True(Stopwatch.GetElapsedTime(span.First, span.Second).TotalSeconds > 1 / _rate));
    }
}
