using System.Diagnostics;
using System.Runtime.ExceptionServices;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>
/// Throws a handler's exception again inside a window procedure, where it fares as one from a Click
/// handler does. It goes by way of the queue, since the error dialog must not open on top of a frame.
/// </summary>
internal sealed class ExceptionRelay : NativeWindow, IDisposable
{
    private const int RelayMessage = 0x8000;
    private const int MessageOnlyParent = -3;

    private readonly Queue<ExceptionDispatchInfo> _waiting = new();
    private readonly System.Windows.Forms.Timer _retry = new() { Interval = 50 };

    public ExceptionRelay()
    {
        CreateHandle(new CreateParams { Parent = (IntPtr)MessageOnlyParent });
        _retry.Tick += (_, _) => Post();
    }

    // Windows Forms drops an exception that comes while it reports another, and only the stack tells when that is.
    private static bool IsReportUnderWay => new StackTrace().GetFrames().Any(frame =>
        frame.GetMethod() is { Name: nameof(Application.OnThreadException) } method && method.Module == typeof(Application).Module);

    public void Report(Exception exception)
    {
        _waiting.Enqueue(ExceptionDispatchInfo.Capture(exception));
        Post();
    }

    /// <summary>Reports what is left, now: the thread is leaving its pump.</summary>
    public void Dispose()
    {
        for (int left = _waiting.Count; left > 0; left--)
        {
            _ = Win32.SendMessageW(Handle, RelayMessage, IntPtr.Zero, IntPtr.Zero);
        }
        _retry.Dispose();
        DestroyHandle();
    }

    protected override void OnThreadException(Exception e) => Application.OnThreadException(e);

    protected override void WndProc(ref Message m)
    {
        if (m.Msg != RelayMessage || _waiting.Count == 0)
        {
            base.WndProc(ref m);
            return;
        }
        bool mustWait = IsReportUnderWay;
        _retry.Enabled = mustWait || _waiting.Count > 1;
        if (!mustWait)
        {
            _waiting.Dequeue().Throw();
        }
    }

    // A full queue refuses the message.
    private void Post() => _retry.Enabled = Win32.PostMessageW(Handle, RelayMessage, IntPtr.Zero, IntPtr.Zero) == 0;
}
