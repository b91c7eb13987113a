using System.ComponentModel;
using System.Drawing.Drawing2D;
using QuaTD.Loop.Native;
using Timer = System.Windows.Forms.Timer;

namespace QuaTD.Loop;

// Brings the canvas to the screen, and to whoever else asks for the view's picture.
public partial class GameView
{
    private const int LongestWaitForAFrameMs = 500;

    private readonly Letterbox _letterbox = new();
    private Size _resolution;
    private bool _integerScaling;
    private Timer? _waitForAFrame;
    private bool _frameIsOverdue;

    /// <summary>
    /// The canvas's size, whatever the view's. The picture is enlarged with sharp pixels or shrunk smoothly, in proportion,
    /// between bars in <see cref="Control.BackColor"/>. <see cref="Size.Empty"/> makes the canvas follow the view.
    /// </summary>
    /// <exception cref="ArgumentOutOfRangeException">No canvas can have this size.</exception>
    [Category(GameLoop.Category)]
    [DefaultValue(typeof(Size), "0, 0")]
    [Description("The canvas's size, which is scaled to fit the view. With 0, 0 the canvas is as large as the view.")]
    public Size Resolution
    {
        get => _resolution;
        set
        {
            if (!value.IsEmpty)
            {
                Canvas.CheckSize(value, nameof(Resolution));
            }
            if (value != _resolution)
            {
                _resolution = value;
                Invalidate();
            }
        }
    }

    /// <summary>Enlarges a <see cref="Resolution"/> only by whole numbers, so that all its pixels have one size.</summary>
    [Category(GameLoop.Category)]
    [DefaultValue(false)]
    [Description("Enlarges the Resolution only by whole numbers, so that all its pixels have one size.")]
    public bool IntegerScaling
    {
        get => _integerScaling;
        set
        {
            if (value != _integerScaling)
            {
                _integerScaling = value;
                Invalidate();
            }
        }
    }

    /// <summary>Where in the view the canvas is shown.</summary>
    [Browsable(false)]
    public Rectangle PictureBounds => Resolution.IsEmpty ? ClientRectangle : Letterbox.Fit(Resolution, ClientSize, IntegerScaling);

    /// <summary>Finds the canvas's pixel that is shown at a point of the view, such as a mouse event's.</summary>
    /// <param name="client">In the view's own pixels.</param>
    /// <returns>A point outside the canvas for one on a bar.</returns>
    public Point PointToCanvas(Point client) => Resolution.IsEmpty ? client : Letterbox.PixelAt(client, Resolution, PictureBounds);

    /// <summary>Shows the last frame. It draws no new one, because painting also happens inside other code's blocking waits.</summary>
    /// <param name="e">Where to paint.</param>
    protected override void OnPaint(PaintEventArgs e)
    {
        Canvas? picture = _frame?.Canvas;
        // A child that paints its parent behind itself may shift the Graphics, which its device context does not show.
        using Matrix transform = e.Graphics.Transform;
        Rectangle area = Rectangle.Intersect(ClientRectangle, Rectangle.Round(e.Graphics.ClipBounds));
        IntPtr context = e.Graphics.GetHdc();
        bool isOnScreen = Win32.WindowFromDC(context) != IntPtr.Zero;
        try
        {
            if (picture is not null)
            {
                Show(picture, context, area, new Size((int)transform.OffsetX, (int)transform.OffsetY));
            }
        }
        finally
        {
            e.Graphics.ReleaseHdc();
        }
        Rectangle covered = picture is null ? Rectangle.Empty : Resolution.IsEmpty ? picture.Bounds : ClientRectangle;
        if (!covered.Contains(ClientRectangle) && !(isOnScreen && LeaveToTheNextFrame()))
        {
            using Region uncovered = new(ClientRectangle);
            using SolidBrush brush = new(BackColor);
            uncovered.Exclude(covered);
            e.Graphics.FillRegion(brush, uncovered);
        }
        base.OnPaint(e);
    }

    /// <summary>Paints nothing, since the picture covers the view. A background would flicker behind a transparent child.</summary>
    /// <param name="pevent">Where to paint.</param>
    protected override void OnPaintBackground(PaintEventArgs pevent)
    {
    }

    /// <inheritdoc/>
    protected override void OnInvalidated(InvalidateEventArgs e)
    {
        AskForAFrame();
        base.OnInvalidated(e);
    }

    // A transparent child is painted over its parent's picture, and only when it is told to.
    private static void RedrawTransparentChildren(Control parent, Win32.Redraw flags)
    {
        for (int i = 0; parent.HasChildren && i < parent.Controls.Count; i++)
        {
            if (parent.Controls[i] is { IsHandleCreated: true, Visible: true, BackColor.A: < byte.MaxValue } child)
            {
                Redraw(child, flags);
                RedrawTransparentChildren(child, flags);
            }
        }
    }

    private static void Redraw(Control control, Win32.Redraw flags) =>
        _ = Win32.RedrawWindow(control.Handle, IntPtr.Zero, IntPtr.Zero, flags | Win32.Redraw.NoChildren);

    private void ShowFrame()
    {
        _waitForAFrame?.Stop();
        _frameIsOverdue = false;
        if (IsHandleCreated && _frame?.Canvas is { } picture)
        {
            IntPtr context = Win32.GetDC(Handle);
            try
            {
                Show(picture, context, ClientRectangle, Size.Empty);
            }
            finally
            {
                _ = Win32.ReleaseDC(Handle, context);
            }
            // The window now needs no painting, which would only ask for the same frame again.
            if (!_stale)
            {
                Redraw(this, Win32.Redraw.Validate);
            }
            RedrawTransparentChildren(this, Win32.Redraw.Invalidate | Win32.Redraw.Erase | Win32.Redraw.UpdateNow);
        }
    }

    private void Show(Canvas picture, IntPtr context, Rectangle area, Size shift)
    {
        Rectangle Shifted(Rectangle rectangle) => new(rectangle.Location + shift, rectangle.Size);
        if (Resolution.IsEmpty)
        {
            area.Intersect(picture.Bounds);
            picture.ShowOn(context, Shifted(area), area.Location);
        }
        else
        {
            _letterbox.Show(context, Shifted(area), picture, Shifted(Letterbox.Fit(picture.Size, ClientSize, IntegerScaling)), BackColor);
        }
    }

    // Where a view is new or has grown, BackColor would flash up just before the picture. It is painted only if no
    // frame comes. Transparent children wait too.
    private bool LeaveToTheNextFrame()
    {
        if (_frameIsOverdue || !Loop.IsRunning)
        {
            return false;
        }
        if (_waitForAFrame is null)
        {
            _waitForAFrame = new Timer { Interval = LongestWaitForAFrameMs };
            _waitForAFrame.Tick += (_, _) =>
            {
                _waitForAFrame.Stop();
                _frameIsOverdue = true;
                Invalidate(invalidateChildren: true);
            };
        }
        _waitForAFrame.Start();
        RedrawTransparentChildren(this, Win32.Redraw.Validate | Win32.Redraw.NoErase);
        return true;
    }
}
