namespace QuaTD.Loop.Native;

/// <summary>What a window message says about a key or a mouse button.</summary>
internal readonly struct InputMessage
{
    private const int KeyDown = 0x100, KeyUp = 0x101, SystemKeyDown = 0x104, SystemKeyUp = 0x105;
    private const int MouseMove = 0x200, LeftDown = 0x201, MiddleDoubleClick = 0x209, ExtraDown = 0x20B, ExtraDoubleClick = 0x20D;
    private const int RightShiftScanCode = 0x36, ExtendedKey = 1 << 24, WasDown = 1 << 30;

    public InputMessage(in Message message)
    {
        int w = unchecked((int)message.WParam.ToInt64()), l = unchecked((int)message.LParam.ToInt64());
        switch (message.Msg)
        {
            case KeyDown or KeyUp or SystemKeyDown or SystemKeyUp:
                Key = SideOf((Keys)w & Keys.KeyCode, l);
                IsDown = message.Msg is KeyDown or SystemKeyDown;
                IsRepeat = IsDown && (l & WasDown) != 0;
                return;
            // Each button has three messages in a row: down, up, and the second press of a double click.
            case >= LeftDown and <= MiddleDoubleClick:
                Key = ((message.Msg - LeftDown) / 3) switch { 0 => Keys.LButton, 1 => Keys.RButton, _ => Keys.MButton };
                IsDown = (message.Msg - LeftDown) % 3 != 1;
                break;
            case >= ExtraDown and <= ExtraDoubleClick:
                Key = w >> 16 == 1 ? Keys.XButton1 : Keys.XButton2;
                IsDown = message.Msg != ExtraDown + 1;
                break;
            case not MouseMove:
                return;
        }
        Pointer = new Point(l);
    }

    /// <summary><see cref="Keys.None"/> if the message is about none. A modifier is its left or its right key.</summary>
    public Keys Key { get; }

    public bool IsDown { get; }

    public bool IsRepeat { get; }

    /// <summary>In the window's client area; null unless the message comes from the mouse.</summary>
    public Point? Pointer { get; }

    private static Keys SideOf(Keys key, int details) => key switch
    {
        Keys.ShiftKey => ((details >> 16) & 0xFF) == RightShiftScanCode ? Keys.RShiftKey : Keys.LShiftKey,
        Keys.ControlKey => (details & ExtendedKey) != 0 ? Keys.RControlKey : Keys.LControlKey,
        Keys.Menu => (details & ExtendedKey) != 0 ? Keys.RMenu : Keys.LMenu,
        _ => key,
    };
}
