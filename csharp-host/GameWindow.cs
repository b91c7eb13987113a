using System.ComponentModel;
using QuaTD.Art;
using QuaTD.Loop;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD;

/// <summary>Joins the shell to Windows Forms and to the loop, which does all of the timing.</summary>
[DesignerCategory("Code")]
internal sealed class GameWindow : Form
{
    private const int BackgroundFrameRate = 5;
    private const int FallbackFrameRate = 60;

    private static readonly Size SmallestSize = new(640, 420);
    private static readonly TimeSpan TimeForASprite = TimeSpan.FromMilliseconds(4);

    private readonly Shell _shell;
    private readonly WindowPlacer _placer;
    private readonly FrameGraph _graph = new();
    private Keys _heldKey;
    private bool _mayClose;

    public GameWindow(Shell shell)
    {
        _shell = shell;
        Text = "Qua TD";
        Icon = new Icon(typeof(GameWindow), "QuaTD.ico");
        BackColor = Palette.Panel;
        AutoScaleMode = AutoScaleMode.None;
        MinimumSize = SmallestSize;
        _placer = new WindowPlacer(this, shell.Data);
        Controls.Add(View);

        View.Loop.UpdateRate = Rules.TicksPerSecond;
        View.Loop.BackgroundFrameRate = BackgroundFrameRate;
        View.Loop.Update += (_, _) => Tick();
        View.Render += (_, frame) => Render(frame);
        View.PreviewKeyDown += (_, key) => key.IsInputKey |= key.KeyCode == Keys.Tab;
        View.KeyDown += (_, key) => PassKey(key);
        View.KeyUp += (_, _) => _heldKey = Keys.None;
        View.MouseDown += (_, mouse) => PassMouse(InputKind.Press, mouse);
        View.MouseMove += (_, mouse) => PassMouse(InputKind.Move, mouse);
        View.MouseUp += (_, mouse) => PassMouse(InputKind.Release, mouse);
        View.MouseWheel += (_, mouse) => PassMouse(InputKind.Wheel, mouse);
        View.MouseLeave += (_, _) => ForgetMouse();
        Activated += (_, _) => NoteBackground(false);
        Deactivate += (_, _) => NoteBackground(true);
        Resize += (_, _) => Redraw();
        Application.Idle += PrepareSprites;

        // Later, so that the shell has finished with the input that asked.
        shell.MapFileWanted += () => BeginInvoke(ChooseMapFile);
        shell.QuitWanted += () => BeginInvoke(Close);
        ShowChange();
    }

    public GameView View { get; } = new() { Dock = DockStyle.Fill };

    /// <summary>Brings the loop and the picture up to date after anything has changed the shell.</summary>
    public void ShowChange()
    {
        _placer.Follow();
        Redraw();
    }

    protected override void OnHandleCreated(EventArgs e)
    {
        base.OnHandleCreated(e);
        _shell.Data.RepliesArrived += PostReplies;
        PostReplies();
    }

    protected override void OnHandleDestroyed(EventArgs e)
    {
        _shell.Data.RepliesArrived -= PostReplies;
        base.OnHandleDestroyed(e);
    }

    // Without automatic scaling, a form would ask to keep its size in pixels. Declining lets Windows scale it to the new monitor.
    protected override bool OnGetDpiScaledSize(int deviceDpiOld, int deviceDpiNew, ref Size desiredSize) => false;

    protected override void OnFormClosing(FormClosingEventArgs e)
    {
        _placer.Remember();
        if (e.CloseReason == CloseReason.WindowsShutDown)
        {
            _shell.Autosaver.Save();
            _shell.Data.FinishWriting();
        }
        else if (!_mayClose)
        {
            // With nothing to save, the close goes on. Otherwise it starts anew once the game is saved, or the player leaves without that.
            bool waited = false;
            _shell.Autosaver.SaveThen(() =>
            {
                _mayClose = true;
                if (waited)
                {
                    _shell.Quit();
                }
            });
            e.Cancel = waited = !_mayClose;
            ShowChange();
        }
        base.OnFormClosing(e);
    }

    protected override void Dispose(bool disposing)
    {
        if (disposing)
        {
            Application.Idle -= PrepareSprites;
        }
        base.Dispose(disposing);
    }

    // For the window's own events, which may come while it is being placed.
    private void Redraw()
    {
        SetPace();
        View.Loop.RequestFrame();
    }

    private void PostReplies()
    {
        try
        {
            BeginInvoke(() =>
            {
                _shell.Data.DeliverReplies();
                ShowChange();
            });
        }
        catch (InvalidOperationException)
        {
            // The window has just gone.
        }
    }

    private void Tick()
    {
        _shell.Tick();
        SetPace();
    }

    private void Render(RenderEventArgs frame)
    {
        _shell.Ui.Resize(frame.Canvas.Size, DeviceDpi);
        _shell.Draw(frame.Canvas, (float)frame.Time.Alpha);
        if (_shell.ShowsFrameGraph)
        {
            _graph.Draw(_shell.Ui, View.Loop);
        }
        SetPace();
    }

    private void SetPace()
    {
        GameLoop loop = View.Loop;
        // A minimised window draws nothing, so it would never see an animation end.
        bool animating = _shell.Ui.IsAnimating && WindowState != FormWindowState.Minimized;
        int? rate = _shell.Settings.FrameRate;
        var pace = (rate ?? FallbackFrameRate, rate is null, _shell.Playing?.Match.Speed ?? 1, !_shell.IsRunning, !_shell.IsRunning && !animating);
        if (pace != (loop.FrameRate, loop.SyncToDisplay, loop.TimeScale, loop.Paused, loop.OnDemand))
        {
            (loop.FrameRate, loop.SyncToDisplay, loop.TimeScale, loop.Paused, loop.OnDemand) = pace;
            // Before the frames stop, one more shows the state that the game has stopped in.
            loop.RequestFrame();
        }
    }

    private void PrepareSprites(object? sender, EventArgs e)
    {
        while (_shell.Playing?.Board.Sprites is { IsPrepared: false } sprites
            && GameLoop.IsAppIdle && GameClock.Now + TimeForASprite < View.Loop.NextFrameTime)
        {
            sprites.PrepareNext();
        }
    }

    private void PassKey(KeyEventArgs e)
    {
        // A held key would toggle the pause or call wave after wave; only moving, zooming and erasing repeat.
        bool repeated = e.KeyCode == _heldKey;
        _heldKey = e.KeyCode;
        Keys key = e.Control || e.Alt ? e.KeyData : KeyboardLayout.Current.Translate(e.KeyData);
        // Windows would take Alt+Enter for a menu's key, and beep.
        e.SuppressKeyPress = key == (Keys.Alt | Keys.Enter);
        bool mayRepeat = (key & Keys.KeyCode) is (>= Keys.Left and <= Keys.Down) or Keys.Oemplus or Keys.OemMinus or Keys.Tab or Keys.Back;
        if (!repeated || mayRepeat)
        {
            Pass(new Input(InputKind.Key, key));
        }
    }

    private void PassMouse(InputKind kind, MouseEventArgs e)
    {
        _shell.Ui.Mouse = e.Location;
        Pass(new Input(kind, At: e.Location, Buttons: e.Button, WheelDelta: e.Delta));
    }

    private void Pass(Input input)
    {
        _shell.Handle(input);
        ShowChange();
    }

    private void ForgetMouse()
    {
        _shell.Ui.Mouse = null;
        _shell.Playing?.Selection.Cursor = null;
        Redraw();
    }

    private void NoteBackground(bool background)
    {
        _shell.IsInBackground = background;
        _heldKey = Keys.None;
        Redraw();
    }

    private void ChooseMapFile()
    {
        using OpenFileDialog dialog = new() { Title = "Open a map", Filter = "Maps (*.txt)|*.txt|All files|*.*" };
        if (dialog.ShowDialog(this) == DialogResult.OK)
        {
            _shell.OpenMap(dialog.FileName);
            ShowChange();
        }
    }
}
