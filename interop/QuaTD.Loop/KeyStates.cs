using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>Which keys and mouse buttons a view has been sent, and which presses each update and render is to see.</summary>
internal sealed class KeyStates
{
    private readonly Key[] _keys = new Key[256];

    /// <summary>The left and the right one of each modifier, which are kept apart.</summary>
    public static Keys[] Modifiers { get; } = [Keys.LShiftKey, Keys.RShiftKey, Keys.LControlKey, Keys.RControlKey, Keys.LMenu, Keys.RMenu];

    public static bool IsDownForTheThread(Keys key) => Win32.GetKeyState(key) < 0;

    /// <summary>A key from a device also shows in the thread's key state; one from a posted message does not.</summary>
    public void Hold(Keys key, bool fromDevice) => (At(key).Held, At(key).FromDevice) = (true, fromDevice);

    /// <summary>Queues a press. One that is made during a pause must not take effect when the game goes on.</summary>
    public void Press(Keys key, bool paused)
    {
        ref Key state = ref At(key);
        state.AwaitsRender = true;
        state.PressedWith = HeldOf(Keys.Modifiers);
        if (paused)
        {
            state.PressesWhilePaused++;
        }
        else
        {
            state.Presses++;
        }
    }

    public void Release(Keys key) => At(key).Held = false;

    public void ReleaseAll()
    {
        for (int i = 0; i < _keys.Length; i++)
        {
            _keys[i].Held = false;
        }
    }

    /// <summary>Gives an update one waiting press of each key.</summary>
    /// <returns>Whether more are waiting.</returns>
    public bool BeginUpdate(bool paused)
    {
        bool more = false;
        for (int i = 0; i < _keys.Length; i++)
        {
            ref Key key = ref _keys[i];
            key.PressesWhilePaused = paused ? key.PressesWhilePaused : 0;
            ref int waiting = ref key.Presses > 0 ? ref key.Presses : ref key.PressesWhilePaused;
            key.Pressed = waiting > 0;
            waiting -= key.Pressed ? 1 : 0;
            more |= key.Presses > 0;
        }
        return more;
    }

    /// <summary>Gives a render the presses since the last one.</summary>
    public void BeginRender()
    {
        for (int i = 0; i < _keys.Length; i++)
        {
            (_keys[i].Pressed, _keys[i].AwaitsRender) = (_keys[i].AwaitsRender, false);
        }
    }

    public bool WasPressed(Keys key)
    {
        Split(key, out Keys left, out Keys right, out Keys with);
        return (At(left).Pressed && (At(left).PressedWith & with) == with) || (At(right).Pressed && (At(right).PressedWith & with) == with);
    }

    public bool IsHeld(Keys key)
    {
        Split(key, out Keys left, out Keys right, out Keys with);
        return (IsStillHeld(left) || IsStillHeld(right)) && HeldOf(with) == with;
    }

    // Into the key, of which a keyboard may have two, and the modifiers that must go with it.
    private static void Split(Keys key, out Keys left, out Keys right, out Keys with)
    {
        with = key & Keys.Modifiers;
        Keys code = key & Keys.KeyCode;
        if (code == Keys.None)
        {
            code = (with & Keys.Shift) != 0 ? Keys.Shift : (with & Keys.Control) != 0 ? Keys.Control : with;
            with &= ~code;
        }
        (left, right) = code switch
        {
            Keys.Shift or Keys.ShiftKey => (Keys.LShiftKey, Keys.RShiftKey),
            Keys.Control or Keys.ControlKey => (Keys.LControlKey, Keys.RControlKey),
            Keys.Alt or Keys.Menu => (Keys.LMenu, Keys.RMenu),
            _ => (code, code),
        };
    }

    private Keys HeldOf(Keys modifiers)
    {
        Keys IfHeld(Keys modifier) => (modifiers & modifier) != 0 && IsHeld(modifier) ? modifier : Keys.None;
        return IfHeld(Keys.Shift) | IfHeld(Keys.Control) | IfHeld(Keys.Alt);
    }

    // A menu, a drag of the window or a message filter can take the release, though the view keeps the focus.
    private bool IsStillHeld(Keys code)
    {
        ref Key state = ref At(code);
        return state.Held = state.Held && (!state.FromDevice || IsDownForTheThread(code));
    }

    // Windows has no key with a larger code; those share the place of Keys.None.
    private ref Key At(Keys key) => ref _keys[(int)(key & Keys.KeyCode) is < 256 and var code ? code : 0];

    private struct Key
    {
        public bool Held;
        public bool FromDevice;
        public bool Pressed;
        public Keys PressedWith;
        public bool AwaitsRender;
        public int Presses;
        public int PressesWhilePaused;
    }
}
