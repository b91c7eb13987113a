using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Screens.Dialogs;

/// <summary>The goal, the towers, the creeps and the controls on one page.</summary>
internal sealed class HelpDialog(Shell shell) : IScreen
{
    private const string Goal = "Creeps take the shortest way from the portal to your keep, and each one that gets there costs lives. "
        + "Build a maze of towers to make that way long and deadly. You may bend the route, but never close it, and a creep "
        + "that you send far back cannot be hit until it has made up the way.";

    private const int ListHeight = 416;

    private static readonly TowerKind[] Towers = Enum.GetValues<TowerKind>();
    private static readonly CreepKind[] Creeps = Enum.GetValues<CreepKind>();

    private static readonly (string Keys, string Action)[] Controls =
    [
        ($"1 – {Towers.Length}", "Pick a tower"), ("Click, Enter", "Build, build over, or select"), ("Drag", "Build a straight wall"),
        ("Arrows", "Move; with Shift, further"), ("Right click, Esc", "Cancel"), ("Z", "Undo, until the game runs"),
        ("U, I", "Upgrade; the last has a choice"), ("A, S", "Aim, sell"),
        ("N", "Call the next wave"), ("Space", "Pause"), ("Q, W, E, R", "Speed 1×, 2×, 4×, 8×"),
        ("Wheel, +, −", "Zoom; also Page Up, Down"), ("Right drag", "Scroll"), ("F11, Alt+Enter", "Full screen"),
        ("M, F5, F9", "Menu, save, load"), ("Ctrl+M", "Mute"), ("F3", "Frame-time graph"),
    ];

    public void Run(Ui ui)
    {
        Rectangle area = ui.Dialog("How to play", 960, 560);
        ui.Paragraph(Goal, area.Location, area.Width, TextStyle.Body);
        Rectangle columns = area with { Y = area.Y + 96 };
        foreach (TowerKind kind in Towers)
        {
            Point icon = DrawEntry(ui, columns.Column(0, 3), (int)kind * ListHeight / Towers.Length, Rules.NameOf(kind), Rules.Describe(kind));
            ui.TowerIcon(kind, 2, icon.X, icon.Y, 46);
            ui.Text(Line.Of($"Becomes {Rules.NameOf(kind, Branch.A)} or {Rules.NameOf(kind, Branch.B)}."), icon.X + 35, icon.Y + 27, TextStyle.Note);
        }
        foreach (CreepKind kind in Creeps)
        {
            Point icon = DrawEntry(ui, columns.Column(1, 3), (int)kind * ListHeight / Creeps.Length, Rules.NameOf(kind), Rules.Describe(kind));
            ui.CreepIcon(kind, icon.X, icon.Y, 44);
        }
        for (int i = 0; i < Controls.Length; i++)
        {
            int x = columns.Column(2, 3).X, y = columns.Y + 11 + (i * ListHeight / Controls.Length);
            ui.KeyCap(Controls[i].Keys, x, y, Palette.Text);
            ui.Text(Controls[i].Action, x + 120, y, TextStyle.Note);
        }
        ui.Text("TOWERS", columns.Column(0, 3).X, columns.Y - 18, TextStyle.Caption);
        ui.Text("CREEPS", columns.Column(1, 3).X, columns.Y - 18, TextStyle.Caption);
        ui.Text("CONTROLS", columns.Column(2, 3).X, columns.Y - 18, TextStyle.Caption);
        if (ui.Button(area.BottomRow().Column(4, 5), "Back", Keys.Escape) || ui.Pressed(Keys.F1))
        {
            shell.Close(this);
        }
    }

    /// <summary>Returns where the entry's picture goes.</summary>
    private static Point DrawEntry(Ui ui, Rectangle column, int top, string name, string note)
    {
        int y = column.Y + top + 23;
        ui.Text(name, column.X + 58, y - 9, TextStyle.Strong);
        ui.Text(note, column.X + 58, y + 10, TextStyle.Note);
        return new Point(column.X + 23, y);
    }
}
