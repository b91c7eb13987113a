using LoopLab.Measuring;

namespace LoopLab.Check;

/// <summary>The window under test, which can press its own title bar with the real mouse.</summary>
internal sealed class CheckForm : ProbedForm
{
    private volatile bool _titleBarPressed;

    public CheckForm()
    {
        (Text, ControlBox, TopMost, StartPosition) = ("Qua TD: checking", false, true, FormStartPosition.CenterScreen);
        ClientSize = LogicalToDeviceUnits(new Size(420, 140));
        Controls.Add(new Label { Dock = DockStyle.Fill, TextAlign = ContentAlignment.MiddleCenter, Text = MachineCheck.Request });
    }

    /// <summary>Returns whether the press arrived. Call it from the driver's thread.</summary>
    public bool HoldTitleBar(TimeSpan time)
    {
        (Point grip, nint window) = Invoke(() =>
            (new Point(Left + (Width / 2), PointToScreen(Point.Empty).Y - (SystemInformation.CaptionHeight / 2)), Handle));
        Point before = Cursor.Position;
        Cursor.Position = grip;
        // The click must never land in another program.
        if (Win32.WindowFromPoint(Cursor.Position) == window)
        {
            Win32.SetPrimaryButton(down: true);
            Thread.Sleep(time);
            Win32.SetPrimaryButton(down: false);
            // Otherwise the window might follow the mouse back.
            Thread.Sleep(200);
        }
        Cursor.Position = before;
        return _titleBarPressed;
    }

    protected override void WndProc(ref Message m)
    {
        if (m.Msg == Win32.FramePress && m.WParam == Win32.TitleBar)
        {
            _titleBarPressed = true;
        }
        base.WndProc(ref m);
    }
}
