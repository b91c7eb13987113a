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

    /// <summary>Queues a press. One that is made while the game rests must not take effect when it goes on.</summary>
    public void Press(Keys key, bool resting)
    {
        ref Key state = ref At(key);
        state.AwaitsRender = true;
        if (resting)
        {
            state.PressesAtRest++;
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
    public bool BeginUpdate(bool resting)
    {
        bool more = false;
        for (int i = 0; i < _keys.Length; i++)
        {
            ref Key key = ref _keys[i];
            key.PressesAtRest = resting ? key.PressesAtRest : 0;
            ref int waiting = ref key.Presses > 0 ? ref key.Presses : ref key.PressesAtRest;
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

    public bool WasPressed(Keys key) => Either(key, static (self, code) => self.At(code).Pressed);

    public bool IsHeld(Keys key) => Either(key, static (self, code) =>
    {
        // A menu, a drag of the window or a message filter can take the release, though the view keeps the focus.
        ref Key state = ref self.At(code);
        return state.Held = state.Held && (!state.FromDevice || IsDownForTheThread(code));
    });

    private bool Either(Keys key, Func<KeyStates, Keys, bool> test) => key switch
    {
        Keys.Shift or Keys.ShiftKey => test(this, Keys.LShiftKey) || test(this, Keys.RShiftKey),
        Keys.Control or Keys.ControlKey => test(this, Keys.LControlKey) || test(this, Keys.RControlKey),
        Keys.Alt or Keys.Menu => test(this, Keys.LMenu) || test(this, Keys.RMenu),
        _ => test(this, key),
    };

    // Windows has no key with a larger code; those share the place of Keys.None.
    private ref Key At(Keys key) => ref _keys[(int)(key & Keys.KeyCode) is < 256 and var code ? code : 0];

    private struct Key
    {
        public bool Held;
        public bool FromDevice;
        public bool Pressed;
        public bool AwaitsRender;
        public int Presses;
        public int PressesAtRest;
    }
}
