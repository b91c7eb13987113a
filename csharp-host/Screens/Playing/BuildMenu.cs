using QuaTD.Art;
using QuaTD.Board;
using QuaTD.Drawing;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Screens.Playing;

/// <summary>A card for each kind of tower.</summary>
internal static class BuildMenu
{
    public const int Height = 92;

    private static readonly TowerKind[] Kinds = Enum.GetValues<TowerKind>();

    /// <summary>Returns the kind under the mouse.</summary>
    public static TowerKind? Run(Ui ui, Rectangle area, Game game, Selection selection, BoardInput input)
    {
        bool byKey = ui.Input.Kind == InputKind.Key;
        TowerKind? hovered = null;
        foreach (TowerKind kind in Kinds)
        {
            Rectangle card = area.Column((int)kind, Kinds.Length, 2);
            if (ui.Card(card, Rules.NameOf(kind), Keys.D1 + (int)kind, selection.Tool == kind, new Size((card.Width - 19) / 2, 6)))
            {
                selection.Hold(kind);
                if (byKey)
                {
                    input.ShowCursor();
                }
            }
            int cost = Rules.GetStats(kind, 1).Cost, middle = card.X + (card.Width / 2);
            bool affordable = game.Status.Gold >= cost;
            ui.TowerIcon(kind, 1, middle, card.Y + 25, 36, affordable ? 1 : 0.4f);
            ui.Text(Line.Of($"{cost}"), middle, card.Y + 55, TextStyle.Strong.Centred.In(affordable ? Palette.Gold : Palette.Muted.Faded(0.7f)));
            hovered = ui.IsHovered(card) ? kind : hovered;
        }
        return hovered;
    }
}
