using System.ComponentModel;
using System.Drawing.Text;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>A control with a <see cref="GameLoop"/> and a flicker-free canvas. The loop starts when the control gets its handle.</summary>
[DefaultEvent(nameof(Render))]
[DefaultProperty(nameof(Loop))]
[Description("A surface that is redrawn at a steady rate.")]
[DesignerCategory("Code")]
public partial class GameView : Control
{
    private const int PaintMessage = 0x0F, PrintMessage = 0x317;

    private readonly HandlerList<RenderEventArgs> _render = new();
    private RenderEventArgs? _frame;
    private FrameTime _latestUpdate;
    private bool _rendering;
    private volatile bool _stale = true;

    /// <summary>Creates a view.</summary>
    public GameView()
    {
        SetStyle(ControlStyles.UserPaint | ControlStyles.AllPaintingInWmPaint | ControlStyles.Opaque | ControlStyles.Selectable, true);
        Loop = GameLoop.ForView(this);
        Loop.Update += (_, time) =>
        {
            _latestUpdate = time;
            BeginUpdate();
        };
        Loop.Render += (_, time) =>
        {
            _keys.BeginRender();
            DrawFrame(time);
            ShowFrame();
        };
        // An input method would swallow the keys. With DefaultImeMode instead, it could never be turned on.
        ImeMode = ImeMode.Disable;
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

    /// <summary>Raises <see cref="Render"/>.</summary>
    /// <param name="e">What to draw on.</param>
    protected virtual void OnRender(RenderEventArgs e) => _render.Raise(this, e, Loop);

    /// <inheritdoc/>
    protected override void OnHandleCreated(EventArgs e)
    {
        base.OnHandleCreated(e);
        Loop.StartUnlessStopped();
        AskForAFrame();
    }

    /// <inheritdoc/>
    protected override void OnSizeChanged(EventArgs e)
    {
        base.OnSizeChanged(e);
        Invalidate();
    }

    /// <inheritdoc/>
    protected override void OnDpiChangedAfterParent(EventArgs e)
    {
        base.OnDpiChangedAfterParent(e);
        AskForAFrame();
    }

    /// <inheritdoc/>
    protected override AccessibleObject CreateAccessibilityInstance() => new ViewAccessibleObject(this);

    /// <inheritdoc/>
    protected override void WndProc(ref Message m)
    {
        ReadInput(m);
        if (m.Msg == PrintMessage)
        {
            DrawForPrinting();
        }
        if (m.Msg != PaintMessage)
        {
            base.WndProc(ref m);
            return;
        }
        // This is all that the view hears of its parent's Refresh.
        AskForAFrame();
        _paintingTheWindow = true;
        try
        {
            base.WndProc(ref m);
        }
        finally
        {
            _paintingTheWindow = false;
        }
    }

    /// <inheritdoc/>
    protected override void Dispose(bool disposing)
    {
        if (disposing)
        {
            Loop.Dispose();
            _waitForAFrame?.Dispose();
            _letterbox.Dispose();
            // A handler that closes the form may go on drawing.
            if (!_rendering)
            {
                ReleaseCanvas();
            }
        }
        base.Dispose(disposing);
    }

    private void AskForAFrame()
    {
        _stale = true;
        Loop.RequestFrame();
    }

    // DrawToBitmap must get a picture from a view that is hidden, or has changed since its last frame. A message from
    // another thread may have come inside a blocking wait, so it gets only the last frame.
    private void DrawForPrinting()
    {
        if ((_stale || !Visible) && Loop.IsRunning && !Loop.IsRaising && !_rendering && Win32.InSendMessage() == 0)
        {
            DrawFrame(new FrameTime(TimeSpan.Zero, _latestUpdate.Total, _frame?.Time.Index ?? 0));
        }
    }

    private void DrawFrame(FrameTime time)
    {
        Size size = Resolution.IsEmpty ? ClientSize : Resolution;
        if (size.Width <= 0 || size.Height <= 0 || _rendering)
        {
            return;
        }
        RenderEventArgs frame = FrameOf(size);
        frame.Time = time;
        _stale = false;
        _rendering = true;
        try
        {
            OnRender(frame);
        }
        finally
        {
            _rendering = false;
            if (IsDisposed)
            {
                ReleaseCanvas();
            }
        }
    }

    private RenderEventArgs FrameOf(Size size)
    {
        if (_frame is null || _frame.Canvas.Size != size)
        {
            ReleaseCanvas();
            _frame = new RenderEventArgs(new Canvas(size), default);
            _frame.Canvas.Clear(BackColor);
            if (!Resolution.IsEmpty)
            {
                // ClearType's coloured fringes would be enlarged with the picture.
                _frame.Graphics.TextRenderingHint = TextRenderingHint.AntiAliasGridFit;
            }
        }
        try
        {
            _frame.Canvas.ResetGraphics();
            return _frame;
        }
        catch (ArgumentException error)
        {
            ReleaseCanvas();
            throw new InvalidOperationException("A Render handler disposed e.Graphics or e.Canvas, which belong to the view.", error);
        }
    }

    private void ReleaseCanvas()
    {
        _frame?.Canvas.Dispose();
        _frame = null;
    }

    /// <summary>Gives a screen reader a role and a name where the program has set none.</summary>
    private sealed class ViewAccessibleObject(GameView view) : ControlAccessibleObject(view)
    {
        public override AccessibleRole Role => view.AccessibleRole == AccessibleRole.Default ? AccessibleRole.Graphic : view.AccessibleRole;

        public override string? Name
        {
            get => base.Name is { Length: > 0 } name ? name : view.FindForm()?.Text is { Length: > 0 } title ? title : "Game view";
            set => base.Name = value;
        }
    }
}
