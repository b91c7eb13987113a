using System.ComponentModel;

namespace QuaTD.Loop.Tests;

/// <summary>A form that says which of Windows' own loops it is in.</summary>
internal sealed class WatchedForm : Form
{
    private volatile bool _inSystemLoop;
    private volatile bool _inCaptionPress;

    public event Action? AppMessage;

    /// <summary>Handles a press on the title in place of Windows, as a form with buttons of its own there does.</summary>
    [DesignerSerializationVisibility(DesignerSerializationVisibility.Hidden)]
    public Action? SwallowCaptionPress { get; set; }

    public bool InSystemLoop => _inSystemLoop;

    public bool InCaptionPress => _inCaptionPress;

    /// <summary>Shows it inside another form, where Wine too draws and tracks the frame itself.</summary>
    public static WatchedForm Inside(Form parent)
    {
        WatchedForm form = new() { TopLevel = false, Parent = parent, Bounds = new Rectangle(20, 20, 300, 200) };
        form.Show();
        return form;
    }

    /// <summary>The middle of the part of the frame that has this hit-test code, on the screen.</summary>
    public Point Find(int hitTestCode)
    {
        Rectangle frame = Parent!.RectangleToScreen(Bounds);
        Point[] hits = [.. from y in new[] { PointToScreen(Point.Empty).Y - (SystemInformation.CaptionHeight / 2), frame.Bottom - 2 }
                           from x in Enumerable.Range(frame.Left, frame.Width)
                           where HitTest(x, y) == hitTestCode
                           select new Point(x, y)];
        return hits[hits.Length / 2];
    }

    protected override void WndProc(ref Message m)
    {
        if (m.Msg is Win32.EnterMenuLoop or Win32.EnterSizeMove or Win32.ExitMenuLoop or Win32.ExitSizeMove)
        {
            _inSystemLoop = m.Msg is Win32.EnterMenuLoop or Win32.EnterSizeMove;
        }
        if (m.Msg == Win32.App)
        {
            AppMessage?.Invoke();
        }
        bool press = m.Msg is Win32.CaptionPress or Win32.CaptionRightPress;
        if (press && SwallowCaptionPress is { } handle)
        {
            handle();
            return;
        }
        _inCaptionPress |= press;
        base.WndProc(ref m);
        _inCaptionPress &= !press;
    }

    private nint HitTest(int x, int y)
    {
        Message message = Message.Create(Handle, Win32.HitTest, 0, (y << 16) | x);
        DefWndProc(ref message);
        return message.Result;
    }
}
