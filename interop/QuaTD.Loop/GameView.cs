using System.ComponentModel;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>A control with a <see cref="GameLoop"/> and a flicker-free canvas. The loop starts when the control gets its handle.</summary>
[DefaultEvent(nameof(Render))]
[DefaultProperty(nameof(Loop))]
[Description("A surface that is redrawn at a steady rate.")]
[DesignerCategory("Code")]
public class GameView : Control
{
    private readonly HandlerList<RenderEventArgs> _render = new();
    private RenderEventArgs? _frame;
    private bool _rendering;

    /// <summary>Creates a view.</summary>
    public GameView()
    {
        SetStyle(ControlStyles.UserPaint | ControlStyles.AllPaintingInWmPaint | ControlStyles.Opaque | ControlStyles.Selectable, true);
        Loop = GameLoop.ForView(this);
        Loop.Render += (_, time) => RenderFrame(time);
    }

    /// <summary>Raised once a frame to draw it. The canvas is shown when the handlers return.</summary>
    [Category(GameLoop.Category)]
    [Description("Raised once a frame to draw it.")]
    public event EventHandler<RenderEventArgs>? Render
    {
        add => _render.Add(value);
        remove => _render.Remove(value);
    }

    /// <summary>The view's loop: its settings and its <see cref="GameLoop.Update"/> event.</summary>
    [Category(GameLoop.Category)]
    [Description("The view's loop: its settings and its Update event.")]
    [DesignerSerializationVisibility(DesignerSerializationVisibility.Content)]
    public GameLoop Loop { get; }

    /// <inheritdoc/>
    protected override Size DefaultSize => new(320, 240);

    /// <summary>Whether a key is held. No key is while the view lacks the focus.</summary>
    /// <param name="key">A key, or one of the modifiers Shift, Control and Alt.</param>
    /// <returns>The state as of the latest input message.</returns>
    public bool IsKeyDown(Keys key)
    {
        Keys code = key switch
        {
            Keys.Shift => Keys.ShiftKey,
            Keys.Control => Keys.ControlKey,
            Keys.Alt => Keys.Menu,
            _ => key & Keys.KeyCode,
        };
        return Focused && Win32.GetKeyState(code) < 0;
    }

    /// <summary>Raises <see cref="Render"/>.</summary>
    /// <param name="e">What to draw on.</param>
    protected virtual void OnRender(RenderEventArgs e) => _render.Raise(this, e, Loop);

    /// <inheritdoc/>
    protected override bool IsInputKey(Keys keyData) =>
        (keyData & ~(Keys.Shift | Keys.Control)) is Keys.Left or Keys.Right or Keys.Up or Keys.Down || base.IsInputKey(keyData);

    /// <inheritdoc/>
    protected override void OnMouseDown(MouseEventArgs e)
    {
        Focus();
        base.OnMouseDown(e);
    }

    /// <inheritdoc/>
    protected override void OnHandleCreated(EventArgs e)
    {
        base.OnHandleCreated(e);
        Loop.StartUnlessStopped();
        Loop.RequestFrame();
    }

    /// <inheritdoc/>
    protected override void OnSizeChanged(EventArgs e)
    {
        base.OnSizeChanged(e);
        Loop.RequestFrame();
    }

    /// <inheritdoc/>
    protected override void OnDpiChangedAfterParent(EventArgs e)
    {
        base.OnDpiChangedAfterParent(e);
        Loop.RequestFrame();
    }

    /// <summary>Shows the last frame. It draws no new one, because painting also happens inside other code's blocking waits.</summary>
    /// <param name="e">Where to paint.</param>
    protected override void OnPaint(PaintEventArgs e)
    {
        Rectangle drawn = new(Point.Empty, _frame?.Canvas.Size ?? Size.Empty);
        if (_frame is not null)
        {
            _frame.Canvas.ShowOn(e.Graphics.GetHdc(), drawn, Point.Empty);
            e.Graphics.ReleaseHdc();
        }
        if (!drawn.Contains(ClientRectangle))
        {
            using Region uncovered = new(ClientRectangle);
            using SolidBrush brush = new(BackColor);
            uncovered.Exclude(drawn);
            e.Graphics.FillRegion(brush, uncovered);
        }
        base.OnPaint(e);
    }

    /// <inheritdoc/>
    protected override void Dispose(bool disposing)
    {
        if (disposing)
        {
            Loop.Dispose();
            // A handler that closes the form may go on drawing.
            if (!_rendering)
            {
                ReleaseCanvas();
            }
        }
        base.Dispose(disposing);
    }

    private void RenderFrame(FrameTime time)
    {
        if (ClientSize.Width <= 0 || ClientSize.Height <= 0)
        {
            return;
        }
        if (_frame is null || _frame.Canvas.Size != ClientSize)
        {
            ReleaseCanvas();
            _frame = new RenderEventArgs(new Canvas(ClientSize), time);
            _frame.Canvas.Clear(BackColor);
        }
        _frame.Time = time;
        try
        {
            _frame.Canvas.ResetGraphics();
        }
        catch (ArgumentException error)
        {
            ReleaseCanvas();
            throw new InvalidOperationException("A Render handler disposed e.Graphics or e.Canvas, which belong to the view.", error);
        }

        _rendering = true;
        try
        {
            OnRender(_frame);
        }
        finally
        {
            _rendering = false;
            if (IsDisposed)
            {
                ReleaseCanvas();
            }
        }

        if (_frame is not null && IsHandleCreated)
        {
            IntPtr context = Win32.GetDC(Handle);
            _frame.Canvas.ShowOn(context, _frame.Canvas.Bounds, Point.Empty);
            _ = Win32.ReleaseDC(Handle, context);
        }
    }

    private void ReleaseCanvas()
    {
        _frame?.Canvas.Dispose();
        _frame = null;
    }
}
