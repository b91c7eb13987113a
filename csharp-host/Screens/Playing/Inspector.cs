using QuaTD.Art;
using QuaTD.Board;
using QuaTD.Drawing;
using QuaTD.Play;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Screens.Playing;

/// <summary>The numbers of the tower in hand or the selected one, and what can be done with the latter.</summary>
internal static class Inspector
{
    public const int Height = 316;

    private const int TableTop = 60;
    private const int LineHeight = 20;
    private const int ButtonHeight = 34;
    private const int BranchHeight = 43;
    private const int Gap = 4;
    private const Keys UpgradeKey = Keys.U;
    private const Keys OtherBranchKey = Keys.I;

    private static readonly int TargetingCount = Enum.GetValues<Targeting>().Length;

    public static void Run(Ui ui, Rectangle area, Game game, Selection selection, TowerKind? hovered)
    {
        ui.Box(area, Palette.Card);
        area.Inflate(-10, -10);
        Rectangle table = new(area.X + 2, area.Y + TableTop, area.Width - 4, 6 * LineHeight);
        if (selection.Tower is { } cell && game.GetTowerAt(cell) is { } tower)
        {
            DrawHeading(ui, area, tower.Kind, tower.Level, tower.Branch, tower.Stats.Shoots
                ? Line.Of($"{tower.DamageDealt} damage · {tower.Kills} {(tower.Kills == 1 ? "kill" : "kills")}")
                : Line.Of($"{tower.DamageDealt} damage added"));
            ui.Text(Line.Of($"Level {tower.Level}"), table.Right, area.Y + 12, TextStyle.Note.Right);
            DrawNumbers(ui, table, tower);
            RunActions(ui, area, game, selection, tower);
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
        else
        {
            int middle = area.X + (area.Width / 2), y = area.Y + (area.Height / 2);
            ui.Icon(IconArt.Brackets, middle, y - 40, 48, Palette.Muted.Faded(0.6f));
            ui.Text("Pick a tower above to build it,", middle, y + 20, TextStyle.Note.Centred);
            ui.Text("or one on the board to upgrade it.", middle, y + 40, TextStyle.Note.Centred);
        }
    }

    private static bool IsAtTheFork(in Tower tower) => tower.Level == Rules.TowerLevels - 1;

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
        if (IsAtTheFork(tower))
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
        DrawBoost(ui, table with { Y = DrawTargets(ui, table with { Y = y }, now) }, tower.BoostPercent, tower.Range - now.Range);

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

    private static void DrawBoost(Ui ui, Rectangle line, int percent, float range)
    {
        if (percent > 0)
        {
            ui.Text("Boosted", line.X, line.Y, TextStyle.Note);
            ReadOnlySpan<char> boost = range > 0.05f ? Line.Of($"+{percent}% damage, +{range:0.#} range") : Line.Of($"+{percent}% damage");
            ui.Text(boost, line.Right, line.Y, TextStyle.Body.Right.In(Palette.Rose));
        }
    }

    private static void RunActions(Ui ui, Rectangle area, Game game, Selection selection, in Tower tower)
    {
        Rectangle lower = area with { Y = area.Bottom - ButtonHeight, Height = ButtonHeight }, upper = lower with { Y = lower.Y - ButtonHeight - Gap };
        if (tower.IsBeingSold)
        {
            ui.Text("Being sold…", lower.X + 2, lower.Y + 20, TextStyle.Strong.In(Palette.Gold));
        }
        else if (selection.IsConfirmingSale)
        {
            // "Keep" takes the place of "Sell", so that a double click sells nothing.
            if (ui.Button(upper, "Yes, sell", Keys.Y, Look.Danger, Line.Of($"+{tower.Refund} gold")))
            {
                game.Sell(tower.Cell);
            }
            selection.IsConfirmingSale &= !ui.Button(lower, "Keep", Keys.Escape);
        }
        else
        {
            RunUpgrades(ui, upper, game, tower);
            if (tower.Stats.Shoots && ui.Button(lower with { Width = lower.Width - 78 }, "Aim", Keys.A, Look.Plain, Names.Of(tower.Targeting)))
            {
                game.SetTargeting(tower.Cell, (Targeting)(((int)tower.Targeting + 1) % TargetingCount));
            }
            selection.IsConfirmingSale |= ui.Button(lower with { X = lower.Right - 74, Width = 74 }, "Sell", Keys.S);
        }
    }

    private static void RunUpgrades(Ui ui, Rectangle row, Game game, in Tower tower)
    {
        if (tower.Level == Rules.TowerLevels)
        {
            ui.Text(Rules.Describe(tower.Kind, tower.Branch), row.X + 2, row.Y + 20, TextStyle.Body, row.Width);
        }
        else if (IsAtTheFork(tower))
        {
            Rectangle second = row with { Y = row.Bottom - BranchHeight, Height = BranchHeight };
            RunBranch(ui, second with { Y = second.Y - BranchHeight - Gap }, game, tower, Branch.A, UpgradeKey);
            RunBranch(ui, second, game, tower, Branch.B, OtherBranchKey);
        }
        else
        {
            Look look = Buttons.EnabledIf(tower.UpgradeRefusal == Refusal.None, Look.Primary);
            if (ui.Button(row, "Upgrade", UpgradeKey, look, Line.Of($"{Rules.GetStats(tower.Kind, tower.Level + 1).Cost} gold")))
            {
                game.Upgrade(tower.Cell);
            }
        }
    }

    private static void RunBranch(Ui ui, Rectangle area, Game game, in Tower tower, Branch branch, Keys key)
    {
        Look look = Buttons.EnabledIf(tower.UpgradeRefusal == Refusal.None, Look.Primary);
        ReadOnlySpan<char> price = Line.Of($"{FinalStats(tower.Kind, branch).Cost} gold");
        if (ui.Button(area, Rules.NameOf(tower.Kind, branch), key, look, price, Rules.Describe(tower.Kind, branch)))
        {
            game.Upgrade(tower.Cell, branch);
        }
    }
}
