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
    private const int SetFocusMessage = 0x07, PaintMessage = 0x0F, PrintMessage = 0x317;

    private readonly HandlerList<RenderEventArgs> _render = new();
    private RenderEventArgs? _frame;
    private FrameTime _latestUpdate;
    private bool _rendering;
    private volatile bool _stale = true;

    /// <summary>Creates a view.</summary>
    public GameView()
    {
        SetStyle(ControlStyles.UserPaint | ControlStyles.AllPaintingInWmPaint | ControlStyles.Opaque | ControlStyles.Selectable, true);
        _scrollKeeper = new ScrollKeeper(this);
        Loop = GameLoop.ForView(this);
        Loop.Update += (_, time) =>
        {
            _latestUpdate = time;
            GiveInputToUpdate();
        };
        Loop.Render += (_, time) =>
        {
            GiveInputToRender();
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
        switch (m.Msg)
        {
            case SetFocusMessage:
                _scrollKeeper.Forget();
                break;
            case PaintMessage:
                // This is all that the view hears of its parent's Refresh.
                AskForAFrame();
                break;
            case PrintMessage:
                DrawForPrinting();
                break;
        }
        base.WndProc(ref m);
    }

    /// <inheritdoc/>
    protected override void Dispose(bool disposing)
    {
        if (disposing)
        {
            Loop.Dispose();
            _waitForAFrame?.Dispose();
            _letterbox.Dispose();
            _scrollKeeper.Forget();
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
            if (!Canvas.CanHave(size))
            {
                throw new InvalidOperationException(
                    $"The view is {size.Width} × {size.Height} pixels, and no canvas has more than 16,384 × 16,384. " +
                    "Set its Resolution, or keep it as small as its window and draw only the part that is in sight.");
            }
            _frame = new RenderEventArgs(new Canvas(size) { BelongsToAView = true }, default);
            _frame.Canvas.Clear(BackColor);
        }
        // ClearType's coloured fringes would be enlarged with the picture.
        _frame.Canvas.ResetGraphics(Resolution.IsEmpty ? TextRenderingHint.SystemDefault : TextRenderingHint.AntiAliasGridFit);
        return _frame;
    }

    private void ReleaseCanvas()
    {
        if (_frame?.Canvas is { } canvas)
        {
            canvas.BelongsToAView = false;
            canvas.Dispose();
        }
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
