using SDL;

namespace LoopLab.Loops;

/// <summary>Runs from Application.Idle while the queue is empty, with the finest system timer.</summary>
internal abstract class IdleLoop(string key, string name) : Contender(key, name)
{
    private EventHandler? _onIdle;

    public override void Start(Control owner, double rate, Action frame)
    {
        _ = Win32.timeBeginPeriod(1);
        Deadlines deadlines = new(rate);
        _onIdle = (_, _) =>
        {
            while (Win32.QueueIsEmpty())
            {
                if (Wait(deadlines))
                {
                    deadlines.Advance();
                    frame();
                }
            }
        };
        Application.Idle += _onIdle;
    }

    public override void Stop()
    {
        Application.Idle -= _onIdle;
        _ = Win32.timeEndPeriod(1);
    }

    /// <summary>Returns whether the frame is due.</summary>
    protected abstract bool Wait(Deadlines deadlines);
}

internal sealed class UnpacedIdle() : IdleLoop("idle", "Idle + PeekMessage, unpaced")
{
    public override bool IsPaced => false;

    protected override bool Wait(Deadlines deadlines) => true;
}

internal sealed class DunlopThrottle() : IdleLoop("dunlop", "Dunlop's throttle")
{
    protected override bool Wait(Deadlines deadlines) => deadlines.SecondsLeft <= 0;
}

/// <summary>Sleeps for the whole milliseconds left, less the timer's resolution, and spins the rest.</summary>
internal sealed class MonoGameMethod() : IdleLoop("monogame", "MonoGame's method")
{
    private double _resolutionMilliseconds;

    public override void Start(Control owner, double rate, Action frame)
    {
        base.Start(owner, rate, frame);
        _ = Win32.NtQueryTimerResolution(out _, out _, out uint current);
        _resolutionMilliseconds = current / 10_000.0;
    }

    protected override bool Wait(Deadlines deadlines)
    {
        double sleep = Math.Floor((deadlines.SecondsLeft * 1000) - _resolutionMilliseconds);
        if (sleep >= 1)
        {
            Win32.Sleep((uint)sleep);
        }
        while (deadlines.SecondsLeft > 0)
        {
        }
        return true;
    }
}

internal sealed class SdlDelayPrecise() : IdleLoop("sdl", "SDL_DelayPrecise")
{
    public static void Delay(Deadlines deadlines) => SDL3.SDL_DelayPrecise((ulong)Math.Max(deadlines.SecondsLeft * 1e9, 0));

    protected override bool Wait(Deadlines deadlines)
    {
        Delay(deadlines);
        return true;
    }
}

/// <summary>Sleeps on a high-resolution waitable timer, and never spins.</summary>
internal sealed class TimerAlone() : IdleLoop("timer", "Timer alone (osu-framework's method)")
{
    private nint _timer;

    public override void Start(Control owner, double rate, Action frame)
    {
        _timer = Win32.CreateHighResolutionTimer();
        base.Start(owner, rate, frame);
    }

    public override void Stop()
    {
        base.Stop();
        Win32.CloseHandle(_timer);
    }

    protected override bool Wait(Deadlines deadlines)
    {
        long due = -(long)(deadlines.SecondsLeft * 1e7);
        if (due < 0 && Win32.SetWaitableTimer(_timer, due, 0, 0, 0, false))
        {
            _ = Win32.WaitForSingleObject(_timer, Win32.Infinite);
        }
        return true;
    }
}
