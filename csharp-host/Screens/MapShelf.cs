using QuaTD.Art;
using QuaTD.Board;
using QuaTD.Drawing;
using QuaTD.Screens.Dialogs;
using QuaTD.Simulation;
using QuaTD.Storage;
using QuaTD.Storage.Files;
using QuaTD.Widgets;

namespace QuaTD.Screens;

/// <summary>The start screen's row of maps: the built-in ones, and the latest of the player's own.</summary>
internal sealed class MapShelf(Shell shell)
{
    public const int Height = 176;

    private static readonly TimeSpan UnnoticedWait = TimeSpan.FromMilliseconds(100);

    private readonly Camera[] _builtIn = [.. Map.BuiltIn.Select(map => new Camera(map))];
    private object? _ownMapsSeen;
    private string? _ownPath;
    private Task<Camera?>? _reading;
    private Camera? _own;

    public Map Chosen
    {
        get
        {
            string? chosen = shell.Settings.Map;
            return _own is not null && chosen == _ownPath ? _own.Map : Map.BuiltIn.FirstOrDefault(map => map.Name == chosen, Map.BuiltIn[0]);
        }
    }

    public bool IsReading => _reading is not null;

    public bool IsChosenReady => !IsReading || shell.Settings.Map != _ownPath;

    /// <summary>If the chosen map is still being read, this waits for it, and does nothing if it cannot be.</summary>
    public void UseChosen(Action<Map> use)
    {
        if (IsChosenReady)
        {
            use(Chosen);
            return;
        }
        Task<Camera?> reading = _reading!;
        shell.Wait.For(FileWait.Loading, () => reading.Result, own =>
        {
            if (own is not null)
            {
                use(own.Map);
            }
        });
    }

    public void Run(Ui ui, Rectangle row)
    {
        ReadOwnMap();
        ui.IsAnimating |= IsReading;
        Map chosen = Chosen;
        int columns = _builtIn.Length + 1;
        for (int i = 0; i < _builtIn.Length; i++)
        {
            if (RunCard(ui, row.Column(i, columns, 12), Keys.D1 + i, _builtIn[i], chosen))
            {
                shell.Settings = shell.Settings with { Map = _builtIn[i].Map.Name };
            }
        }
        if (!RunCard(ui, row.Column(columns - 1, columns, 12), Keys.D1 + columns - 1, _own, chosen))
        {
            return;
        }
        if (_ownPath is null)
        {
            shell.AskForMap();
        }
        else if (_own is not null && _own.Map != chosen)
        {
            shell.Settings = shell.Settings with { Map = _ownPath };
        }
        else
        {
            shell.Open(new OwnMapsDialog(shell));
        }
    }

    private static Camera? TryLoad(string path)
    {
        try
        {
            return new Camera(Map.Load(path));
        }
        catch (Exception error) when (error.IsFileFailure())
        {
            // The card says so, and choosing the file in the list gives the cause.
            return null;
        }
    }

    private bool RunCard(Ui ui, Rectangle card, Keys key, Camera? camera, Map chosen)
    {
        Rectangle picture = new(card.X + 7, card.Y + 8, card.Width - 14, 112);
        string name = camera?.Map.Name ?? "Your own map";
        bool pressed = ui.Card(card, name, key, camera?.Map == chosen, new Size(12, 28));
        ui.Text(name, card.X + 12, card.Y + 138, TextStyle.Strong, card.Width - 50);
        if (camera is null)
        {
            ui.Box(picture, Palette.Panel, 6);
            ui.Icon(IconArt.Plus, picture.X + (picture.Width / 2), picture.Y + (picture.Height / 2), 44, Palette.Muted);
            ui.Text(_ownPath is null ? "Open a text file" : IsReading ? "Reading…" : "The last one cannot be read", card.X + 12, card.Y + 159, TextStyle.Note);
            return pressed;
        }
        if (ui.Canvas is { } canvas)
        {
            camera.Fit(ui.ToPixels(picture), ui.Scale, 0);
            TerrainLayer.Draw(new Stage(canvas, camera, ui.Sprites), camera.Viewport);
        }
        DrawRecord(ui, card.X + 12, card.Y + 159, camera.Map);
        return pressed;
    }

    private void DrawRecord(Ui ui, int x, int y, Map map)
    {
        ScoreBook scores = shell.Data.Scores;
        Difficulty difficulty = shell.Settings.Difficulty;
        x += ui.Stars(scores.Stars(map, difficulty), x, y, 15) + 6;
        ui.Text(
            scores.Best(map, difficulty, Rules.ScoreScale) is [var best, ..] ? Line.Of($"Best {best.Points}")
            : scores.Best(map, difficulty, Score.OldScale) is [var old, ..] ? Line.Of($"Old best {old.Points}")
            : "No score yet",
            x, y, TextStyle.Note);
    }

    // From its file each time, so that the map's author sees their latest change. On a thread of its own, since the file may be on a
    // network drive that takes half a minute to fail.
    private void ReadOwnMap()
    {
        if (_ownMapsSeen != shell.Settings.OwnMaps)
        {
            string? path = shell.Settings.OwnMapsLatestFirst().FirstOrDefault();
            (_ownMapsSeen, _ownPath, _own, _reading) = (shell.Settings.OwnMaps, path, null, path is null ? null : Task.Run(() => TryLoad(path)));
            _reading?.Wait(UnnoticedWait);
        }
        if (_reading is { IsCompleted: true })
        {
            (_own, _reading) = (_reading.Result, null);
        }
    }
}
