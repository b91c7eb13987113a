using QuaTD.Art;
using QuaTD.Board;
using QuaTD.Drawing;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Screens.Playing;

/// <summary>The numbers of the tower that is selected, in hand or pointed at.</summary>
internal static class Inspector
{
    public const int Height = 316;

    private const int TableTop = 60;
    private const int LineHeight = 20;

    public static void Run(Ui ui, Rectangle area, Game game, Selection selection, TowerKind? hovered)
    {
        ui.Box(area, Palette.Card);
        area.Inflate(-10, -10);
        Rectangle table = new(area.X + 2, area.Y + TableTop, area.Width - 4, 6 * LineHeight);
        if (selection.Tower is { } cell && game.GetTowerAt(cell) is { } tower)
        {
            DrawHeading(ui, area, tower);
            DrawNumbers(ui, table, tower);
            TowerOrders.Run(ui, area, game, selection, tower);
        }
        else if ((hovered ?? selection.Tool) is { } kind)
        {
            TowerStats stats = Rules.GetStats(kind, 1);
            DrawHeading(ui, area, kind, 1, Branch.None, Line.Of($"{stats.Cost} gold"));
            int y = DrawTargets(ui, table with { Y = StatsTable.Draw(ui, table, stats) }, stats);
            ui.Paragraph(Rules.Describe(kind), new Point(table.X, y - 4), table.Width, TextStyle.Body);
            ui.Text("FINAL UPGRADES", table.X, area.Bottom - 86, TextStyle.Caption);
            DrawProspect(ui, table with { Y = area.Bottom - 56 }, kind, Branch.A);
            DrawProspect(ui, table with { Y = area.Bottom - 17 }, kind, Branch.B);
        }
        else if (selection.Cursor is { } cursor && game.GetTowerAt(cursor) is { } pointedAt)
        {
            DrawHeading(ui, area, pointedAt);
            DrawTargetsAndBoost(ui, table with { Y = StatsTable.Draw(ui, table, pointedAt.Stats) }, pointedAt);
            ui.Text("Click it to upgrade or sell it.", table.X, area.Bottom - 14, TextStyle.Note);
        }
        else
        {
            int middle = area.X + (area.Width / 2), y = area.Y + (area.Height / 2);
            ui.Icon(IconArt.Brackets, middle, y - 40, 48, Palette.Muted.Faded(0.6f));
            ui.Text("Pick a tower above to build it,", middle, y + 20, TextStyle.Note.Centred);
            ui.Text("or one on the board to upgrade it.", middle, y + 40, TextStyle.Note.Centred);
        }
    }

    private static void DrawHeading(Ui ui, Rectangle area, in Tower tower)
    {
        DrawHeading(ui, area, tower.Kind, tower.Level, tower.Branch, tower.Stats.Shoots
            ? Line.Of($"{tower.DamageDealt} damage · {tower.Kills} {(tower.Kills == 1 ? "kill" : "kills")}")
            : Line.Of($"{tower.DamageDealt} damage added"));
        ui.Text(Line.Of($"Level {tower.Level}"), area.Right - 2, area.Y + 12, TextStyle.Note.Right);
    }

    private static void DrawHeading(Ui ui, Rectangle area, TowerKind kind, int level, Branch branch, ReadOnlySpan<char> note)
    {
        ui.TowerIcon(kind, level, area.X + 23, area.Y + 22, 44, branch: branch);
        ui.Text(Rules.NameOf(kind, branch), area.X + 56, area.Y + 11, TextStyle.Heading.In(TowerArt.ColorOf(kind)));
        ui.Text(note, area.X + 56, area.Y + 34, TextStyle.Note, area.Width - 56);
    }

    private static void DrawProspect(Ui ui, Rectangle line, TowerKind kind, Branch branch)
    {
        ui.TowerIcon(kind, Rules.TowerLevels, line.X + 14, line.Y, 30, branch: branch);
        ui.Text(Rules.NameOf(kind, branch), line.X + 36, line.Y - 8, TextStyle.Strong);
        ui.Text(Rules.Describe(kind, branch), line.X + 36, line.Y + 8, TextStyle.Note, line.Width - 30);
    }

    private static void DrawNumbers(Ui ui, Rectangle table, in Tower tower)
    {
        TowerStats now = tower.Stats;
        if (TowerOrders.OffersBranches(tower))
        {
            Heading(2, "NOW");
            ui.KeyCap("U", table.Right - StatsTable.ColumnWidth - ui.KeyCapWidth("U"), table.Y - 3);
            ui.KeyCap("I", table.Right - ui.KeyCapWidth("I"), table.Y - 3);
            StatsTable.Draw(ui, table with { Y = table.Y + 16, Height = 96 }, now, FinalStats(tower.Kind, Branch.A), FinalStats(tower.Kind, Branch.B));
            return;
        }
        int y;
        if (tower.Level < Rules.TowerLevels)
        {
            Heading(1, "NOW");
            Heading(0, "NEXT");
            y = StatsTable.Draw(ui, table with { Y = table.Y + 16 }, now, Rules.GetStats(tower.Kind, tower.Level + 1));
        }
        else
        {
            y = StatsTable.Draw(ui, table, now);
        }
        DrawTargetsAndBoost(ui, table with { Y = y }, tower);

        void Heading(int column, string text) => ui.Text(text, table.Right - (column * StatsTable.ColumnWidth), table.Y - 3, TextStyle.Caption.Right);
    }

    private static TowerStats FinalStats(TowerKind kind, Branch branch) => Rules.GetStats(kind, Rules.TowerLevels, branch);

    /// <summary>Returns the place of the next line.</summary>
    private static int DrawTargets(Ui ui, Rectangle line, TowerStats stats)
    {
        if (!stats.Shoots)
        {
            return line.Y;
        }
        ui.Text("Hits", line.X, line.Y, TextStyle.Note);
        ui.Text(stats.HitsAir ? stats.HitsGround ? "Ground and air" : "Air only" : "Ground only", line.Right, line.Y, TextStyle.Body.Right);
        return line.Y + LineHeight;
    }

    private static void DrawTargetsAndBoost(Ui ui, Rectangle line, in Tower tower)
    {
        line.Y = DrawTargets(ui, line, tower.Stats);
        (int percent, float range) = (tower.BoostPercent, tower.Range - tower.Stats.Range);
        if (percent > 0)
        {
            ui.Text("Boosted", line.X, line.Y, TextStyle.Note);
            ReadOnlySpan<char> boost = range > 0.05f ? Line.Of($"+{percent}% damage, +{range:0.#} range") : Line.Of($"+{percent}% damage");
            ui.Text(boost, line.Right, line.Y, TextStyle.Body.Right.In(Palette.Rose));
        }
    }
}
