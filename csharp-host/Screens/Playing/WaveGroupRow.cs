using QuaTD.Drawing;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Screens.Playing;

/// <summary>A group's picture, number and health and, where the row is tall enough, how to beat it.</summary>
internal static class WaveGroupRow
{
    private const int TwoLines = 34;

    /// <summary>Returns where its text starts.</summary>
    public static int Draw(Ui ui, Rectangle row, WaveGroup group)
    {
        int size = row.Height - 4, middle = row.Y + (row.Height / 2), x = row.X + size + 7;
        int y = row.Height < TwoLines ? middle : middle - 8;
        ui.CreepIcon(group.Kind, row.X + (size / 2), middle, size);
        ui.Text(Line.Of($"{group.Count} × {Rules.NameOf(group.Kind)}"), x, y, TextStyle.Strong);
        ui.Text(Line.Of($"{group.Health} HP"), row.Right - 2, y, TextStyle.Note.Right);
        if (row.Height >= TwoLines)
        {
            ui.Text(Rules.Describe(group.Kind), x, middle + 8, TextStyle.Note, row.Right + 8 - x);
        }
        return x;
    }
}
