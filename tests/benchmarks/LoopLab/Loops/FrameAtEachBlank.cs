using System.Diagnostics;
using LoopLab.Display;

namespace LoopLab.Loops;

/// <summary>Qt's and JUCE's method: a thread waits for each blank and posts a message, which runs a frame.</summary>
internal sealed class FrameAtEachBlank() : Contender("blank", "A frame at each blank")
{
    private Receiver? _receiver;

    public override bool FollowsDisplay => true;

    public override void Start(Control owner, double rate, Action frame)
    {
        (Receiver receiver, nint monitor) = (new Receiver(frame), Win32.MonitorOf(owner));
        _receiver = receiver;
        new Thread(() => Relay(monitor, rate, receiver)) { IsBackground = true, Priority = ThreadPriority.Highest }.Start();
    }

    public override void Stop() => _receiver?.DestroyHandle();

    private static void Relay(nint monitor, double rate, Receiver receiver)
    {
        using DxgiOutput? output = DxgiOutput.Of(monitor);
        for (long previous = 0; receiver.Handle != 0; previous = Stopwatch.GetTimestamp())
        {
            // Without blanks the wait fails or returns at once, and a sleep takes its place.
            if (output?.WaitForBlank() != true || Stopwatch.GetElapsedTime(previous).TotalMilliseconds < 0.05)
            {
                Thread.Sleep(TimeSpan.FromSeconds(1 / rate));
            }
            receiver.Post();
        }
    }

    private sealed class Receiver : NativeWindow
    {
        private const nint MessageOnly = -3;

        private readonly Action _frame;
        private int _posted;

        public Receiver(Action frame)
        {
            _frame = frame;
            CreateHandle(new CreateParams { Parent = MessageOnly });
        }

        // One at a time, or slow frames would fill the queue.
        public void Post()
        {
            if (Interlocked.Exchange(ref _posted, 1) == 0)
            {
                Win32.PostMessageW(Handle, Win32.App, 0, 0);
            }
        }

        protected override void WndProc(ref Message m)
        {
            if (m.Msg != Win32.App)
            {
                base.WndProc(ref m);
                return;
            }
            Volatile.Write(ref _posted, 0);
            _frame();
        }
    }
}
