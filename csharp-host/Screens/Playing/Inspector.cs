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
    public const int Height = 296;

    private const int RowHeight = 21;

    private static readonly int TargetingCount = Enum.GetValues<Targeting>().Length;

    public static void Run(Ui ui, Rectangle area, Game game, Selection selection, TowerKind? hovered)
    {
        ui.Box(area, Palette.Card);
        area.Inflate(-10, -10);
        if (selection.Tower is { } cell && game.GetTowerAt(cell) is { } tower)
        {
            TowerStats next = Rules.GetStats(tower.Kind, Math.Min(tower.Level + 1, Rules.TowerLevels));
            DrawHeading(ui, area, tower.Kind, tower.Level, Line.Of($"Level {tower.Level} of {Rules.TowerLevels} · Kills {tower.Kills}"));
            DrawStats(ui, area with { Y = area.Y + 66 }, tower.Stats, next);
            RunActions(ui, area, game, selection, tower, next.Cost);
        }
        else if ((hovered ?? selection.Tool) is { } kind)
        {
            TowerStats stats = Rules.GetStats(kind, 1);
            DrawHeading(ui, area, kind, 1, Line.Of($"{stats.Cost} gold"));
            DrawStats(ui, area with { Y = area.Y + 66 }, stats, stats);
            ui.Paragraph(Names.JobOf(kind), new Point(area.X + 2, area.Bottom - 30), area.Width, TextStyle.Body);
        }
        else
        {
            int middle = area.X + (area.Width / 2), y = area.Y + (area.Height / 2);
            ui.Icon(IconArt.Brackets, middle, y - 40, 48, Palette.Muted.Faded(0.6f));
            ui.Text("Pick a tower above to build it,", middle, y + 20, TextStyle.Note.Centred);
            ui.Text("or one on the board to upgrade it.", middle, y + 40, TextStyle.Note.Centred);
        }
    }

    private static void DrawHeading(Ui ui, Rectangle area, TowerKind kind, int level, ReadOnlySpan<char> note)
    {
        ui.TowerIcon(kind, level, area.X + 25, area.Y + 25, 48);
        ui.Text(Names.Of(kind), area.X + 60, area.Y + 14, TextStyle.Heading.In(TowerArt.ColorOf(kind)));
        ui.Text(note, area.X + 60, area.Y + 38, TextStyle.Note);
    }

    private static void DrawStats(Ui ui, Rectangle area, TowerStats now, TowerStats next)
    {
        int y = area.Y, left = area.X + 2, right = area.Right - 2;
        Row("Damage", now.Damage, next.Damage);
        Row("Shots a second", now.ShotsPerSecond, next.ShotsPerSecond);
        Row("Range", now.Range, next.Range);
        Row("Blast radius", now.Splash, next.Splash);
        Row("Slow, %", now.SlowPercent, next.SlowPercent);
        ui.Text("Hits", left, y, TextStyle.Note);
        ui.Text(now.HitsAir ? now.HitsGround ? "Ground and air" : "Air only" : "Ground only", right, y, TextStyle.Body.Right);

        void Row(string name, float before, float after)
        {
            if (before == 0)
            {
                return;
            }
            ui.Text(name, left, y, TextStyle.Note);
            if (after != before)
            {
                ui.Text(Line.Of($"{after:0.#}"), right, y, TextStyle.Strong.Right.In(Palette.Good));
                ui.Icon(IconArt.Arrow, right - 44, y, 13, Palette.Good);
            }
            ui.Text(Line.Of($"{before:0.#}"), after != before ? right - 60 : right, y, TextStyle.Strong.Right);
            y += RowHeight;
        }
    }

    private static void RunActions(Ui ui, Rectangle area, Game game, Selection selection, in Tower tower, int upgradeCost)
    {
        Rectangle lower = area.BottomRow(), upper = lower.Row(-1);
        if (tower.IsBeingSold)
        {
            ui.Text("Being sold…", lower.X + 2, lower.Y + 24, TextStyle.Strong.In(Palette.Gold));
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
            bool top = tower.Level == Rules.TowerLevels;
            Look look = Buttons.EnabledIf(tower.UpgradeRefusal == Refusal.None, Look.Primary);
            if (ui.Button(upper, top ? "Top level" : "Upgrade", Keys.U, look, top ? "" : Line.Of($"{upgradeCost} gold")))
            {
                game.Upgrade(tower.Cell);
            }
            if (ui.Button(lower with { Width = lower.Width - 82 }, "Aim", Keys.A, Look.Plain, Names.Of(tower.Targeting)))
            {
                game.SetTargeting(tower.Cell, (Targeting)(((int)tower.Targeting + 1) % TargetingCount));
            }
            selection.IsConfirmingSale |= ui.Button(lower with { X = lower.Right - 74, Width = 74 }, "Sell", Keys.S);
        }
    }
}
