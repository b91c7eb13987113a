using System.Diagnostics;
using LoopLab.Measuring;
using QuaTD.Loop;

namespace LoopLab.Wide;

/// <summary>How soon a frame follows another thread's signal or request, beside the ways that .NET offers.</summary>
internal sealed class Waking(Form form)
{
    private const int WakeUps = 150, Burst = 5000;

    private readonly SampleLog _frames = new(Burst);

    public (string, double)[] Measure() => [.. PacingHandle(), .. WaitingThread(), .. Requests()];

    private (string, double)[] PacingHandle()
    {
        using Semaphore semaphore = new(0, Burst);
        return WithLoop(new GameLoop { PacingHandle = semaphore }, _ => Signals("PacingHandle", semaphore));
    }

    // The usual way that goes on in menus and dialogs too.
    private (string, double)[] WaitingThread()
    {
        using Semaphore semaphore = new(0, Burst);
        Thread waiter = new(() =>
        {
            for (int signal = 0; signal < WakeUps + Burst; signal++)
            {
                semaphore.WaitOne();
                form.Invoke(Frame);
            }
        });
        waiter.Start();
        var results = Signals("A thread that waits and invokes", semaphore);
        waiter.Join();
        return results;
    }

    private (string, double)[] Requests() =>
    [
        .. WithLoop(new GameLoop { OnDemand = true, FrameRate = 1000 }, loop => Delays("RequestFrame", loop.RequestFrame)),
        .. Delays("BeginInvoke", () => form.BeginInvoke(Frame)),
    ];

    private (string, double)[] WithLoop(GameLoop loop, Func<GameLoop, (string, double)[]> measure)
    {
        loop.Render += (_, _) => Frame();
        form.Invoke(loop.Start);
        var results = measure(loop);
        form.Invoke(loop.Dispose);
        return results;
    }

    private (string, double)[] Signals(string name, Semaphore semaphore) =>
    [
        .. Delays(name, () => semaphore.Release()),
        ($"{name}: a burst, µs a frame", UntilLastFrame(() => semaphore.Release(Burst), Burst) / Burst),
    ];

    private (string, double)[] Delays(string name, Action wake)
    {
        CpuMeter cpu = new();
        double[] delays = [.. Enumerable.Range(0, WakeUps).Select(_ => UntilLastFrame(wake, 1))];
        return [($"{name}: CPU %", cpu.Percent()), ($"{name}: delay p50, µs", delays.Quantile(0.5)), ($"{name}: delay p99, µs", delays.Quantile(0.99))];
    }

    private double UntilLastFrame(Action wake, int frames)
    {
        (long end, long start) = (_frames.Count + frames, Stopwatch.GetTimestamp());
        wake();
        do
        {
            Thread.Sleep(Random.Shared.Next(5, 15));
        }
        while (_frames.Count < end);
        return Figures.Microseconds(_frames.Between(end - 1, end)[0] - start);
    }

    private void Frame() => _frames.Add(Stopwatch.GetTimestamp());
}
