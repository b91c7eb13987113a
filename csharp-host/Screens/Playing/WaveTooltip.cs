using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Screens.Playing;

/// <summary>All that is known of a coming wave.</summary>
internal static class WaveTooltip
{
    private const int Width = 440;
    private const int Margin = 12;
    private const int TitleHeight = 24;
    private const int RowHeight = 40;
    private const int GroupHeight = 60;

    public static void Draw(Ui ui, Point bottomRight, int wave, ReadOnlySpan<WaveGroup> groups)
    {
        Size size = new(Width, Margin + TitleHeight + (groups.Length * GroupHeight) + 4);
        Rectangle plate = new(bottomRight - size, size), area = Rectangle.Inflate(plate, -Margin, -Margin);
        ui.Box(plate, Palette.Night, 10, Palette.Gold, 1);
        ui.Text(Line.Of($"Wave {wave}"), area.X, area.Y + 8, TextStyle.Strong.In(Palette.Gold));
        for (int i = 0; i < groups.Length; i++)
        {
            Rectangle row = area with { Y = area.Y + TitleHeight + (i * GroupHeight), Height = RowHeight };
            int x = WaveGroupRow.Draw(ui, row, groups[i]);
            ui.Text(FiguresOf(groups[i]), x, row.Bottom + 5, TextStyle.Note.In(Palette.Text), row.Right - x);
        }
    }

    private static ReadOnlySpan<char> FiguresOf(WaveGroup group)
    {
        CreepStats stats = Rules.GetStats(group.Kind);
        ReadOnlySpan<char> text = Line.Of($"Speed {stats.Speed:0.0} · {group.Bounty} gold");
        text = stats.ArmourPercent > 0 ? Line.Of($"{text} · Armour {stats.ArmourPercent}%") : text;
        text = stats.SplitCount > 0 ? Line.Of($"{text} · Leaves {stats.SplitCount} × {Rules.NameOf(stats.SplitsInto)}") : text;
        text = stats.HealPercent > 0 ? Line.Of($"{text} · Heals within {stats.HealRange:0.#} cells") : text;
        return stats.Lives > 1 ? Line.Of($"{text} · Costs {stats.Lives} lives") : text;
    }
}
