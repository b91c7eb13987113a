using QuaTD.Art;
using QuaTD.Board;
using QuaTD.Drawing;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Screens.Playing;

/// <summary>A strip above the board that leads a new player through three steps to the first wave.</summary>
internal static class Hints
{
    public const int Height = 60;

    private const int TowersForAStart = 5;

    private static readonly (string Title, string Text)[] Steps =
    [
        ("Creeps follow the dotted route to your keep", "Pick the Gun at the top right, or press 1."),
        ("Your towers are the maze", "Click the grass to build, or drag for a wall. A longer route means more shots."),
        ("Ready when you are", "Build more if you like, then start the first wave with N."),
    ];

    /// <summary>Returns whether the player wants no more hints.</summary>
    public static bool Run(Ui ui, Rectangle area, Game game, Selection selection)
    {
        int step = game.Towers.Length >= TowersForAStart ? 2 : selection.Tool is null ? 0 : 1;
        ui.Fill(area, Palette.Panel);
        Rectangle plate = Rectangle.FromLTRB(area.Left + 6, area.Top, area.Right - 6, area.Bottom - 4);
        ui.Box(plate, Palette.Card, 10, Palette.Gold);
        ui.Box(new Rectangle(plate.X + 12, plate.Y + 11, 34, 34), Palette.Gold, 17);
        ui.Text(Line.Of($"{step + 1}"), plate.X + 29, plate.Y + 28, TextStyle.Heading.Centred.In(Palette.Ink));
        ui.Text(Steps[step].Title, plate.X + 58, plate.Y + 18, TextStyle.Strong.In(Palette.Gold));
        ui.Text(Steps[step].Text, plate.X + 58, plate.Y + 38, TextStyle.Body);
        return ui.Button(new Rectangle(plate.Right - 96, plate.Y + 10, 84, 38), "Hide", Keys.H);
    }
}
