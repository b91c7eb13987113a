using QuaTD.Art;
using QuaTD.Board;
using QuaTD.Widgets;

namespace QuaTD.Screens.Playing;

/// <summary>The keys that act on the board just now, the game's seed, and the buttons for undo and zoom.</summary>
internal sealed class KeyBar(Builder builder, Camera camera, Selection selection, BoardInput input)
{
    private readonly string _seed = $"Seed {builder.Game.Status.Seed}";

    public void Run(Ui ui, Rectangle area)
    {
        ui.Fill(area, Palette.Panel);
        Rectangle zoom = new(area.Right - 238, area.Y + 5, 232, area.Height - 9), undo = zoom with { X = zoom.X - 92, Width = 84 };
        // The disabled button lets its key through, for the rules to say why not.
        if (ui.Button(undo, "Undo", Keys.Z, Buttons.EnabledIf(builder.Game.Status.UndoCount > 0)) || ui.Pressed(Keys.Z) || ui.Pressed(Keys.Control | Keys.Z))
        {
            builder.Undo();
        }
        if (ui.Button(zoom.Column(0, 2, 4), "Zoom out", Keys.OemMinus, Buttons.EnabledIf(camera.CanZoomOut)))
        {
            input.Zoom(closer: false);
        }
        if (ui.Button(zoom.Column(1, 2, 4), "Zoom in", Keys.Oemplus, Buttons.EnabledIf(camera.CanZoomIn)))
        {
            input.Zoom(closer: true);
        }

        int x = area.X + 14, y = area.Y + (area.Height / 2);
        int end = undo.X - 24 - ui.Text(_seed, undo.X - 12, y, TextStyle.Note.Right);
        Explain("F1", "Help");
        Explain("Arrows", "Move");
        Explain("Enter", selection.Tool is null ? "Select" : "Build");
        Explain("Esc", selection.IsEmpty ? "Menu" : "Cancel");
        Explain("F5", "Save");
        Explain("F9", "Load");

        void Explain(string key, string action)
        {
            int textX = x + ui.KeyCapWidth(key) + 6, right = textX + ui.WidthOf(action, TextStyle.Note);
            if (right <= end)
            {
                ui.KeyCap(key, x, y);
                ui.Text(action, textX, y, TextStyle.Note);
            }
            x = right + 14;
        }
    }
}
