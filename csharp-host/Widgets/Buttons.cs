using QuaTD.Art;
using QuaTD.Drawing;

namespace QuaTD.Widgets;

internal enum Look
{
    Plain,
    Primary,
    Chosen,
    Danger,
    Disabled,
}

/// <summary>What is pressed. Each shows its key or, in a menu, takes the focus, which is why mouse and keyboard can both do everything.</summary>
internal static class Buttons
{
    public const int Height = 40;

    /// <summary>A detail goes beside the key, and a note on a second line.</summary>
    public static bool Button(
        this Ui ui, Rectangle area, ReadOnlySpan<char> label, Keys key, Look look = Look.Plain, ReadOnlySpan<char> detail = default, ReadOnlySpan<char> note = default)
    {
        (Color fill, Color ink) = look switch
        {
            Look.Primary => (Palette.Gold, Palette.Ink),
            Look.Chosen => (Palette.Steel, Palette.Ink),
            Look.Danger => (Palette.Bad, Palette.Ink),
            Look.Disabled => (Palette.Button.Mix(Palette.Panel, 0.55f), Palette.Muted.Faded(0.7f)),
            _ => (Palette.Button, Palette.Text),
        };
        ui.FocusRing(area, label, key);
        ui.Box(area, fill.Darker(0.35f));
        ui.Box(area with { Height = area.Height - 3 }, look != Look.Disabled && ui.IsHovered(area) ? fill.Lighter(0.16f) : fill);

        int y = area.Y + ((area.Height - 3) / 2), margin = area.Width < 130 ? 8 : 12;
        if (!note.IsEmpty)
        {
            ui.Text(note, area.X + margin, y + 10, TextStyle.Note.In(ink), area.Width - margin - 4);
            y -= 7;
        }
        int right = area.Right - margin;
        if (ui.HasKey(label, key))
        {
            right -= ui.KeyCapWidth(NameOf(key));
            ui.KeyCap(NameOf(key), right, y, ink.Faded(0.8f));
        }
        if (!detail.IsEmpty)
        {
            right -= 8 + ui.Text(detail, right - 8, y, TextStyle.Body.Right.In(ink), area.Width * 3 / 5);
        }
        ui.Text(label, area.X + margin, y, TextStyle.Strong.In(ink), right - area.X - margin);
        return look != Look.Disabled && ui.Triggered(label, area, key, look);
    }

    /// <summary>A choice with its key inset from the bottom right corner, for the caller to draw on.</summary>
    public static bool Card(this Ui ui, Rectangle area, ReadOnlySpan<char> name, Keys key, bool chosen, Size keyInset)
    {
        Color fill = chosen || ui.IsHovered(area) ? Palette.Button : Palette.Card;
        ui.FocusRing(area, name, key);
        ui.Box(area, fill, 8, chosen ? Palette.Gold : null);
        if (ui.HasKey(name, key))
        {
            ui.KeyCap(NameOf(key), area.Right - keyInset.Width - ui.KeyCapWidth(NameOf(key)), area.Bottom - keyInset.Height - 10);
        }
        return ui.Triggered(name, area, key);
    }

    public static Look ChosenIf(bool chosen) => chosen ? Look.Chosen : Look.Plain;

    public static Look EnabledIf(bool enabled, Look look = Look.Plain) => enabled ? look : Look.Disabled;

    /// <summary>One of several equal parts of a row, with gaps between them.</summary>
    public static Rectangle Column(this Rectangle row, int index, int count, int gap = 8) => Rectangle.FromLTRB(
        row.X + (index * (row.Width + gap) / count), row.Top, row.X + ((index + 1) * (row.Width + gap) / count) - gap, row.Bottom);

    /// <summary>The place of a button in a list that starts at the top of an area.</summary>
    public static Rectangle Row(this Rectangle area, int index) => area with { Y = area.Y + (index * (Height + 8)), Height = Height };

    public static Rectangle BottomRow(this Rectangle area) => area with { Y = area.Bottom - Height, Height = Height };

    private static void FocusRing(this Ui ui, Rectangle area, ReadOnlySpan<char> name, Keys key)
    {
        if (ui.IsFocused(name, key))
        {
            ui.Box(Rectangle.Inflate(area, 4, 4), Palette.Panel, 12, Palette.Text);
        }
    }

    private static string NameOf(Keys key) => key switch
    {
        Keys.Escape => "Esc",
        Keys.Enter => "Enter",
        Keys.Delete => "Del",
        Keys.Oemplus => "+",
        Keys.OemMinus => "−",
        Keys.D1 => "1",
        Keys.D2 => "2",
        Keys.D3 => "3",
        Keys.D4 => "4",
        Keys.D5 => "5",
        Keys.D6 => "6",
        _ => Enum.GetName(key)!,
    };
}
