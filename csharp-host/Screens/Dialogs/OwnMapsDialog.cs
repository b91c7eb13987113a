using QuaTD.Widgets;

namespace QuaTD.Screens.Dialogs;

/// <summary>The map files that the player has opened, the latest first.</summary>
internal sealed class OwnMapsDialog(Shell shell) : IScreen
{
    private const int Pitch = 60;

    private readonly Pager _pager = new(5);

    public void Run(Ui ui)
    {
        string[] paths = [.. shell.Settings.OwnMapsLatestFirst()];
        int first = _pager.First(paths.Length), rows = Math.Clamp(paths.Length, 1, _pager.Rows);
        Rectangle area = ui.Dialog("Your maps", 700, (rows * Pitch) + 8 + Buttons.Height);
        ui.Text(paths.Length == 0 ? "A map is a text file. Those that you open are listed here." : "", area.X, area.Y + 20, TextStyle.Body);
        for (int row = 0; row < Math.Min(rows, paths.Length - first); row++)
        {
            RunRow(ui, area with { Y = area.Y + (row * Pitch), Height = Pitch - 8 }, paths[first + row], row);
        }
        _pager.Run(ui, area.BottomRow(), paths.Length);
        Rectangle buttons = area.BottomRow() with { X = area.Right - 320, Width = 320 };
        if (ui.Button(buttons.Column(0, 2), "Open a file", Keys.F))
        {
            shell.AskForMap();
        }
        if (ui.Button(buttons.Column(1, 2), "Back", Keys.Escape))
        {
            shell.Close(this);
        }
    }

    private void RunRow(Ui ui, Rectangle row, string path, int index)
    {
        Rectangle card = row with { Width = row.Width - 128 };
        if (ui.Card(card, Path.GetFileName(path), Keys.D1 + index, path == shell.Settings.Map, new Size(14, 16)))
        {
            shell.OpenMap(path);
        }
        ui.Text(Path.GetFileName(path), card.X + 14, card.Y + 17, TextStyle.Strong, card.Width - 64);
        ui.Text(Path.GetDirectoryName(path), card.X + 14, card.Y + 36, TextStyle.Note, card.Width - 64);
        if (ui.Button(row with { X = row.Right - 120, Width = 120 }, "Forget", Keys.A + index))
        {
            shell.Settings = shell.Settings.WithoutOwnMap(path);
        }
    }
}
