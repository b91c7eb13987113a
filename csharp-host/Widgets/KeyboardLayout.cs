using System.Runtime.InteropServices;

namespace QuaTD.Widgets;

/// <summary>Where a keyboard has its plus and its minus, each with the modifiers that it takes.</summary>
internal readonly record struct KeyboardLayout(Keys Plus, Keys Minus)
{
    /// <summary>The layout that the calling thread types with just now.</summary>
    public static KeyboardLayout Current => new(KeyThatTypes('+'), KeyThatTypes('-'));

    /// <summary>The key that the game's screens know a press by.</summary>
    public Keys Translate(Keys pressed) => (pressed & Keys.KeyCode) switch
    {
        // Before the digits, which share a key with these signs on French, Swiss and Czech keyboards.
        _ when pressed == Plus => Keys.Oemplus,
        _ when pressed == Minus => Keys.OemMinus,
        Keys.Add or Keys.PageUp => Keys.Oemplus,
        Keys.Subtract or Keys.PageDown => Keys.OemMinus,
        >= Keys.NumPad0 and <= Keys.NumPad9 and var digit => Keys.D0 + (digit - Keys.NumPad0),
        // Shift matters only to these, since some layouts need it for digits.
        (>= Keys.Left and <= Keys.Down) or Keys.Tab => pressed,
        var key => key,
    };

    private static Keys KeyThatTypes(char sign)
    {
        // The high byte has Shift, Ctrl and Alt in the order that Keys has them.
        short found = VkKeyScanW(sign);
        return found == -1 ? Keys.None : (Keys)((found & 0xFF) | ((found & 0x700) << 8));
    }

    [DllImport("user32.dll", CharSet = CharSet.Unicode, ExactSpelling = true)]
    [DefaultDllImportSearchPaths(DllImportSearchPath.System32)]
    private static extern short VkKeyScanW(char character);
}
