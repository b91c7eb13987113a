using QuaTD.Art;
using QuaTD.Board;
using QuaTD.Widgets;

namespace QuaTD.Screens.Playing;

/// <summary>The keys that act on the board just now, and the zoom buttons.</summary>
internal static class KeyBar
{
    public static void Run(Ui ui, Rectangle area, Selection selection, Camera camera, BoardInput input)
    {
        ui.Fill(area, Palette.Panel);
        int x = area.X + 14, y = area.Y + (area.Height / 2);
        Explain("Arrows", "Move");
        Explain("Enter", selection.Tool is null ? "Select" : "Build");
        Explain("Esc", selection.IsEmpty ? "Menu" : "Cancel");
        Explain("F5", "Save");
        Explain("F9", "Load");
        Explain("F1", "Help");

        Rectangle zoom = new(area.Right - 238, area.Y + 5, 232, area.Height - 9);
        if (ui.Button(zoom.Column(0, 2, 4), "Zoom out", Keys.OemMinus, Buttons.EnabledIf(camera.CanZoomOut)))
        {
            input.Zoom(closer: false);
        }
        if (ui.Button(zoom.Column(1, 2, 4), "Zoom in", Keys.Oemplus, Buttons.EnabledIf(camera.CanZoomIn)))
        {
            input.Zoom(closer: true);
        }

        void Explain(string key, string action)
        {
            x += ui.KeyCap(key, x, y) + 6;
            x += ui.Text(action, x, y, TextStyle.Note) + 14;
        }
    }
}
