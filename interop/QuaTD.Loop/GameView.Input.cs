using System.ComponentModel;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

// Keys, mouse buttons and the pointer, as the view's own messages report them.
public partial class GameView
{
    private const int SystemKeyDownMessage = 0x104, SystemCharacterMessage = 0x106;

    private readonly KeyStates _keys = new();
    private InputMessage? _possibleMnemonic;
    private Point _pointer = new(-1, -1);
    private bool _keyIsFromDevice;
    private bool _pointerWasRead;
    private bool _inputAwaitsAnUpdate;

    /// <summary>
    /// Where the mouse last was over the view, or was dragged to from it, in the canvas's pixels.
    /// It can lie outside the canvas, as it does until the mouse first comes.
    /// </summary>
    [Browsable(false)]
    public Point PointerPosition
    {
        get
        {
            _pointerWasRead = true;
            return PointToCanvas(_pointer);
        }
    }

    private bool IsPaused => Loop.Paused || Loop.TimeScale == 0 || !Loop.IsRunning;

    /// <summary>
    /// Whether a key or a mouse button is held. In an update or a render it is also true when <see cref="WasKeyPressed"/> is,
    /// so no tap is missed. Losing the focus lets go of every key.
    /// </summary>
    /// <param name="key">A key, a button such as <see cref="Keys.LButton"/>, a modifier, or a combination such as <c>Keys.Control | Keys.S</c>.</param>
    /// <returns>False for a key that something else took, such as a menu or a dialog.</returns>
    public bool IsKeyDown(Keys key)
    {
        bool down = WasKeyPressed(key) || _keys.IsHeld(key);
        if (down && Loop.IsRaising)
        {
            // What the key moves must go on moving, and the program must see it come up.
            AskForAnUpdate();
        }
        return down;
    }

    /// <summary>
    /// Whether a key or a mouse button has been pressed. It is true in exactly one update for each press, however short,
    /// and not for a key's repeats. In a render it tells of any press since the last render; elsewhere it is false.
    /// </summary>
    /// <param name="key">A key, a button such as <see cref="Keys.LButton"/>, a modifier, or a combination such as <c>Keys.Control | Keys.S</c>.</param>
    /// <returns>False for a key that something else took, such as a menu or a dialog.</returns>
    public bool WasKeyPressed(Keys key) => Loop.IsRaising && _keys.WasPressed(key);

    /// <inheritdoc/>
    protected override bool IsInputKey(Keys keyData) =>
        (keyData & ~(Keys.Shift | Keys.Control)) is Keys.Left or Keys.Right or Keys.Up or Keys.Down || base.IsInputKey(keyData);

    /// <summary>Keeps a plain letter from pressing the button that has it as its mnemonic. With Alt it still does.</summary>
    /// <param name="charCode">The character.</param>
    /// <returns>True.</returns>
    protected override bool IsInputChar(char charCode) => true;

    /// <inheritdoc/>
    protected override bool ProcessKeyEventArgs(ref Message m)
    {
        // A key gets this far only if no shortcut, dialog key or KeyPreview handler has taken it.
        InputMessage input = new(m);
        // Mnemonics are matched later, on the character that follows a key with Alt. If that arrives, none has matched.
        bool mayBeMnemonic = m.Msg == SystemKeyDownMessage && Win32.IsPosted(m.HWnd, SystemCharacterMessage);
        _possibleMnemonic = mayBeMnemonic ? input : null;
        if (input.IsDown && !mayBeMnemonic)
        {
            TakePress(input);
        }
        bool handled = base.ProcessKeyEventArgs(ref m);
        // A KeyDown handler may have suppressed the character.
        if (mayBeMnemonic && !Win32.IsPosted(m.HWnd, SystemCharacterMessage))
        {
            TakePossibleMnemonic();
        }
        return handled;
    }

    /// <inheritdoc/>
    protected override void OnControlAdded(ControlEventArgs e)
    {
        // A text box on the view would inherit its disabled input method.
        if (e.Control is { ImeMode: ImeMode.Disable, Site: not { DesignMode: true } } child
            && TypeDescriptor.GetProperties(child)[nameof(ImeMode)]?.ShouldSerializeValue(child) == false)
        {
            child.ImeMode = ImeMode.NoControl;
        }
        base.OnControlAdded(e);
    }

    /// <inheritdoc/>
    protected override void OnGotFocus(EventArgs e)
    {
        _scrollKeeper.PutBack();
        // For Shift and a click on a view that lacks the focus.
        foreach (Keys modifier in KeyStates.Modifiers.Where(KeyStates.IsDownForTheThread))
        {
            _keys.Hold(modifier, fromDevice: true);
        }
        base.OnGotFocus(e);
    }

    /// <inheritdoc/>
    protected override void OnLostFocus(EventArgs e)
    {
        _keys.ReleaseAll();
        base.OnLostFocus(e);
    }

    private void ReadInput(in Message message)
    {
        if (message.Msg == SystemCharacterMessage)
        {
            TakePossibleMnemonic();
        }
        InputMessage input = new(message);
        if (input.Pointer is { } pointer && pointer != _pointer)
        {
            _pointer = pointer;
            // A program that does not read the pointer has no use for a frame at each move.
            if (_pointerWasRead)
            {
                _pointerWasRead = false;
                AskForAnUpdate();
            }
        }
        if (input.Key == Keys.None)
        {
            return;
        }
        if (!input.IsDown)
        {
            _keys.Release(input.Key);
            AskForAnUpdate();
            return;
        }
        // Asked now, since a KeyPreview handler may show a dialog until long after the key is up.
        _keyIsFromDevice = KeyStates.IsDownForTheThread(input.Key);
        if (input.Pointer is not null)
        {
            TakePress(input);
        }
    }

    private void TakePossibleMnemonic()
    {
        if (_possibleMnemonic is { } press)
        {
            _possibleMnemonic = null;
            TakePress(press);
        }
    }

    // A repeat adds nothing to a press that the view has had, and otherwise belongs to whatever took that press.
    private void TakePress(InputMessage input)
    {
        if (!input.IsRepeat)
        {
            _keys.Hold(input.Key, _keyIsFromDevice);
            _keys.Press(input.Key, IsPaused);
            AskForAnUpdate();
        }
    }

    private void GiveInputToUpdate()
    {
        _inputAwaitsAnUpdate = false;
        if (_keys.BeginUpdate(IsPaused))
        {
            AskForAnUpdate();
        }
    }

    private void GiveInputToRender()
    {
        _keys.BeginRender();
        // Where frames are shorter than updates, the frame that input asked for may have had none.
        if (_inputAwaitsAnUpdate && !IsPaused)
        {
            AskForAnUpdate();
        }
    }

    private void AskForAnUpdate()
    {
        _inputAwaitsAnUpdate = true;
        if (Loop.OnDemand)
        {
            Loop.RequestFrame();
        }
    }
}
