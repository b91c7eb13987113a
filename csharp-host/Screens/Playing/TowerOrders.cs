using QuaTD.Art;
using QuaTD.Board;
using QuaTD.Drawing;
using QuaTD.Play;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Screens.Playing;

/// <summary>The buttons that upgrade, aim and sell the selected tower, along the bottom of an area.</summary>
internal static class TowerOrders
{
    private const int ButtonHeight = 34;
    private const int BranchHeight = 43;
    private const int Gap = 4;

    private static readonly int TargetingCount = Enum.GetValues<Targeting>().Length;

    public static bool OffersBranches(in Tower tower) => tower.Level == Rules.TowerLevels - 1;

    public static void Run(Ui ui, Rectangle area, Game game, Selection selection, in Tower tower)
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
        else if (OffersBranches(tower))
        {
            Rectangle second = row with { Y = row.Bottom - BranchHeight, Height = BranchHeight };
            RunBranch(ui, second with { Y = second.Y - BranchHeight - Gap }, game, tower, Branch.A, Keys.U);
            RunBranch(ui, second, game, tower, Branch.B, Keys.I);
        }
        else
        {
            Look look = Buttons.EnabledIf(tower.UpgradeRefusal == Refusal.None, Look.Primary);
            if (ui.Button(row, "Upgrade", Keys.U, look, Line.Of($"{Rules.GetStats(tower.Kind, tower.Level + 1).Cost} gold")))
            {
                game.Upgrade(tower.Cell);
            }
        }
    }

    private static void RunBranch(Ui ui, Rectangle area, Game game, in Tower tower, Branch branch, Keys key)
    {
        Look look = Buttons.EnabledIf(tower.UpgradeRefusal == Refusal.None, Look.Primary);
        ReadOnlySpan<char> price = Line.Of($"{Rules.GetStats(tower.Kind, Rules.TowerLevels, branch).Cost} gold");
        if (ui.Button(area, Rules.NameOf(tower.Kind, branch), key, look, price, Rules.Describe(tower.Kind, branch)))
        {
            game.Upgrade(tower.Cell, branch);
        }
    }
}
