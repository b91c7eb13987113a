using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Simulation;

namespace QuaTD.Widgets;

/// <summary>What is only read. A y is the middle of a line.</summary>
internal static class Labels
{
    public const int LineHeight = 21;

    private const float UpAndRight = -45;

    public static int WidthOf(this Ui ui, ReadOnlySpan<char> text, TextStyle style) => ui.ToUnits(ui.TypefaceOf(style).Measure(text));

    /// <summary>Draws one line, and returns its width.</summary>
    public static int Text(this Ui ui, ReadOnlySpan<char> text, int x, int y, TextStyle style, int widest = 10_000)
    {
        Typeface typeface = ui.TypefaceOf(style);
        text = typeface.Fit(text, ui.ToPixels(widest));
        if (ui.Canvas is not null && !ui.IsCovered)
        {
            ui.TextDrawn?.Invoke(text.ToString());
        }
        int width = typeface.Measure(text);
        int shift = style.Align switch
        {
            HorizontalAlignment.Center => width / 2,
            HorizontalAlignment.Right => width,
            _ => 0,
        };
        typeface.Draw(ui.Canvas, text, ui.ToPixels(x, y) - new Size(shift, 0), style.Color);
        return ui.ToUnits(width);
    }

    /// <summary>Wraps text, and returns its height. With no place it only measures.</summary>
    public static int Paragraph(this Ui ui, ReadOnlySpan<char> text, Point? topLeft, int width, TextStyle style)
    {
        int height = 0;
        foreach (ReadOnlySpan<char> paragraph in text.EnumerateLines())
        {
            height += paragraph.IsEmpty ? LineHeight / 2 : 0;
            for (ReadOnlySpan<char> rest = paragraph; !rest.IsEmpty; height += LineHeight)
            {
                int length = ui.TypefaceOf(style).FirstLineLength(rest, ui.ToPixels(width));
                if (topLeft is { } at)
                {
                    ui.Text(rest[..length], at.X, at.Y + height + (LineHeight / 2), style);
                }
                rest = rest[length..];
            }
        }
        return height;
    }

    /// <summary>A line on a dark plate, centred on a point, that can be read over anything.</summary>
    public static void Pill(this Ui ui, ReadOnlySpan<char> text, Point centre, Color color, Rectangle within, float opacity = 1)
    {
        int width = Math.Min(ui.WidthOf(text, TextStyle.Strong) + 28, within.Width);
        int left = Math.Clamp(centre.X - (width / 2), within.Left, within.Right - width);
        ui.Box(new Rectangle(left, centre.Y - 15, width, 30), Palette.Night.Faded(0.9f * opacity), 15);
        ui.Text(text, left + (width / 2), centre.Y, TextStyle.Strong.Centred.In(color.Faded(opacity)), width - 20);
    }

    public static int KeyCapWidth(this Ui ui, string key) => Math.Max(ui.WidthOf(key, TextStyle.Caption) + 10, 19);

    /// <summary>Draws a key's name as a key, and returns its width.</summary>
    public static int KeyCap(this Ui ui, string key, int x, int y, Color? ink = null)
    {
        Color color = ink ?? Palette.Muted;
        int width = ui.KeyCapWidth(key);
        ui.Box(new Rectangle(x, y - 10, width, 20), color.Faded(0.12f), 4, color.Faded(0.45f), 1);
        ui.Text(key, x + (width / 2), y, TextStyle.Caption.Centred.In(color));
        return width;
    }

    public static void TowerIcon(this Ui ui, TowerKind kind, int level, int x, int y, int size, float opacity = 1, Branch branch = Branch.None)
    {
        Color tint = Palette.White.Faded(opacity);
        ui.Icon(TowerArt.Block(level), x, y, size, tint);
        ui.Icon(TowerArt.Turret(kind, level, branch), x, y - (int)(size * TowerArt.TurretRise), size, tint, UpAndRight);
    }

    /// <summary>A creep on a patch of grass, since its legs would vanish against a panel.</summary>
    public static void CreepIcon(this Ui ui, CreepKind kind, int x, int y, int size)
    {
        ui.Box(new Rectangle(x - (size / 2), y - (size / 2), size, size), Palette.Grass, 6);
        ui.Icon(CreepArt.Body(kind), x, y, (int)(size * Math.Min(0.38f / CreepArt.RadiusOf(kind), 1.15f)));
    }
}
