using System.Diagnostics.CodeAnalysis;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>Ties the loops of one thread to Windows Forms: its Idle event, its exceptions and its end.</summary>
[SuppressMessage("Design", "CA1001", Justification = "The thread's exit disposes the relay.")]
internal sealed class LoopThread : IMessageFilter
{
    private const int QuitMessage = 0x12;

    [ThreadStatic]
    private static LoopThread? t_current;

    private readonly List<NativeLoop> _loops = [];
    private ExceptionRelay? _relay;
    private bool _hasGoneIdle;

    static LoopThread() => Application.ThreadExit += OnThreadExit;

    public static LoopThread Current => t_current ??= new LoopThread();

    public void Add(NativeLoop loop)
    {
        if (_loops.Count == 0)
        {
            Application.Idle += OnIdle;
            Application.AddMessageFilter(this);
        }
        _loops.Add(loop);
    }

    public void Remove(NativeLoop loop)
    {
        _loops.Remove(loop);
        if (_loops.Count == 0)
        {
            Application.Idle -= OnIdle;
            Application.RemoveMessageFilter(this);
        }
    }

    public void Report(Exception exception) => (_relay ??= new ExceptionRelay()).Report(exception);

    // No frame runs in here. The DLL only learns of the message, so that a frame held up by a backlog can follow it.
    bool IMessageFilter.PreFilterMessage(ref Message m)
    {
        Imports.gl_before_dispatch(Imports.ToWindow(m.HWnd), m.Msg).ThrowIfFailed();
        return false;
    }

    // Raised on the thread that is leaving Application.Run, which drops its Idle handlers and its posts.
    private static void OnThreadExit(object? sender, EventArgs e)
    {
        if (t_current is { } thread)
        {
            t_current = null;
            foreach (NativeLoop loop in thread._loops.ToArray())
            {
                loop.Dispose();
            }
            // When a frame in Idle closes the main form, the pump ends without taking its WM_QUIT, which would end the next one.
            if (thread._hasGoneIdle)
            {
                Win32.RemoveQueued(QuitMessage);
            }
            thread._relay?.Dispose();
        }
    }

    private void OnIdle(object? sender, EventArgs e)
    {
        _hasGoneIdle = true;
        Imports.gl_run_idle_loop().ThrowIfFailed();
    }
}
