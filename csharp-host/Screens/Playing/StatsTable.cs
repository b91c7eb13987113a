using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Screens.Playing;

/// <summary>A tower's numbers, with a column for each upgrade that it can take. An area's top is the middle of its first line.</summary>
internal static class StatsTable
{
    public const int ColumnWidth = 50;

    private const int RoomyRow = 20;

    private static readonly (string Name, Func<TowerStats, float> Of)[] Rows =
    [
        ("Damage", stats => stats.Damage),
        ("Shots a second", stats => stats.ShotsPerSecond),
        ("Range", stats => stats.Range),
        ("Blast radius", stats => stats.Splash),
        ("Slow, %", stats => stats.SlowPercent),
        ("Brittleness, %", stats => stats.BrittlePercent),
        ("Adds damage, %", stats => stats.BoostPercent),
        ("Adds range", stats => stats.RangeBoost),
    ];

    /// <summary>The first column is the tower as it is. Returns the place of the line after the table.</summary>
    public static int Draw(Ui ui, Rectangle area, params ReadOnlySpan<TowerStats> columns)
    {
        int count = 0;
        foreach ((_, Func<TowerStats, float> of) in Rows)
        {
            count += Applies(of, columns) ? 1 : 0;
        }
        int y = area.Y, height = Math.Min(area.Height / count, RoomyRow);
        foreach ((string name, Func<TowerStats, float> of) in Rows)
        {
            if (Applies(of, columns))
            {
                ui.Text(name, area.X, y, TextStyle.Note);
                DrawValues(ui, area.Right, y, of, columns);
                y += height;
            }
        }
        return y;
    }

    private static bool Applies(Func<TowerStats, float> of, ReadOnlySpan<TowerStats> columns)
    {
        foreach (TowerStats stats in columns)
        {
            if (of(stats) != 0)
            {
                return true;
            }
        }
        return false;
    }

    private static void DrawValues(Ui ui, int right, int y, Func<TowerStats, float> of, ReadOnlySpan<TowerStats> columns)
    {
        float now = of(columns[0]);
        for (int i = 0; i < columns.Length; i++)
        {
            float value = of(columns[i]);
            Color color = i == 0 ? Palette.Text : value > now ? Palette.Good : value < now ? Palette.Bad : Palette.Muted;
            int x = right - ((columns.Length - 1 - i) * ColumnWidth);
            ui.Text(value == 0 ? "–" : Line.Of($"{value:0.#}"), x, y, TextStyle.Strong.Right.In(color));
        }
    }
}
