using QuaTD.Art;
using QuaTD.Board;
using QuaTD.Drawing;
using QuaTD.Play;
using QuaTD.Screens.Dialogs;
using QuaTD.Simulation;
using QuaTD.Storage;
using QuaTD.Widgets;

namespace QuaTD.Screens;

/// <summary>Where a map and a difficulty are chosen, or an earlier game is taken up.</summary>
internal sealed class StartScreen(Shell shell) : IScreen
{
    private const int Width = 1072;
    private const int ContentHeight = 400;

    private static readonly (Difficulty Difficulty, Keys Key)[] Difficulties =
        [(Difficulty.Easy, Keys.E), (Difficulty.Normal, Keys.N), (Difficulty.Hard, Keys.H)];

    private readonly List<Camera> _maps = [.. Map.BuiltIn.Select(map => new Camera(map))];
    private int _chosen;

    public void ChooseOwn(Map map)
    {
        _chosen = Map.BuiltIn.Count;
        _maps.RemoveRange(_chosen, _maps.Count - _chosen);
        _maps.Add(new Camera(map));
    }

    public void Run(Ui ui)
    {
        int bannerHeight = Math.Min((ui.Size.Height - ContentHeight) * 7 / 8, TitleBanner.Tallest);
        ui.Fill(new Rectangle(Point.Empty, ui.Size), Palette.Panel);
        TitleBanner.Draw(ui, bannerHeight);

        Rectangle area = new((ui.Size.Width - Width) / 2, (ui.Size.Height + bannerHeight - ContentHeight + 10) / 2, Width, ContentHeight);
        ui.Text("MAP", area.X, area.Y + 8, TextStyle.Caption);
        RunMaps(ui, area with { Y = area.Y + 24, Height = 196 });
        ui.Text("DIFFICULTY", area.X, area.Y + 244, TextStyle.Caption);
        RunPlayRow(ui, area with { Y = area.Y + 260, Height = 52 });
        ui.Fill(area with { Y = area.Y + 335, Height = 2 }, Palette.Card);
        RunBottomRow(ui, area.BottomRow());
    }

    private void RunMaps(Ui ui, Rectangle row)
    {
        int columns = Map.BuiltIn.Count + 1;
        for (int i = 0; i < columns; i++)
        {
            Rectangle card = row.Column(i, columns, 12);
            Rectangle picture = new(card.X + 7, card.Y + 8, card.Width - 14, 124);
            bool own = i == columns - 1;
            string name = i < _maps.Count ? _maps[i].Map.Name : "Your own map";
            if (ui.Card(card, name, Keys.D1 + i, i == _chosen, new Size(12, 30)))
            {
                if (own && (i == _maps.Count || i == _chosen))
                {
                    shell.AskForMap();
                }
                else
                {
                    _chosen = i;
                }
            }
            ui.Text(name, card.X + 12, card.Y + 155, TextStyle.Strong, card.Width - 50);
            if (i < _maps.Count)
            {
                DrawMap(ui, picture, _maps[i]);
                DrawBest(ui, card.X + 12, card.Y + 177, _maps[i].Map);
            }
            else
            {
                ui.Box(picture, Palette.Panel, 6);
                ui.Icon(IconArt.Plus, picture.X + (picture.Width / 2), picture.Y + (picture.Height / 2), 44, Palette.Muted);
                ui.Text("Open a text file", card.X + 12, card.Y + 177, TextStyle.Note);
            }
        }
    }

    private static void DrawMap(Ui ui, Rectangle picture, Camera camera)
    {
        if (ui.Canvas is { } canvas)
        {
            camera.Fit(ui.ToPixels(picture), ui.Scale, 0);
            TerrainLayer.Draw(new Stage(canvas, camera, ui.Sprites));
        }
    }

    private void DrawBest(Ui ui, int x, int y, Map map)
    {
        Score[] best = shell.Data.Scores.Best(map, shell.Settings.Difficulty, 1);
        if (best.Any(score => score.Won))
        {
            ui.Icon(IconArt.Star, x + 7, y, 15, Palette.Gold);
            x += 20;
        }
        ui.Text(best.Length == 0 ? "No score yet" : Line.Of($"Best {best[0].Points:N0}"), x, y, TextStyle.Note);
    }

    private void RunPlayRow(Ui ui, Rectangle row)
    {
        for (int i = 0; i < Difficulties.Length; i++)
        {
            (Difficulty difficulty, Keys key) = Difficulties[i];
            if (ui.Button(row.Column(i, 5, 12), Names.Of(difficulty), key, Buttons.ChosenIf(shell.Settings.Difficulty == difficulty)))
            {
                shell.Settings = shell.Settings with { Difficulty = difficulty };
            }
        }
        Map map = _maps[_chosen].Map;
        if (ui.Button(Rectangle.Union(row.Column(3, 5, 12), row.Column(4, 5, 12)), "Play", Keys.Enter, Look.Primary, map.Name))
        {
            shell.PlayNew(map, shell.Settings.Difficulty);
        }
    }

    private void RunBottomRow(Ui ui, Rectangle row)
    {
        Rectangle resume = Rectangle.Union(row.Column(0, 5, 12), row.Column(1, 5, 12));
        Rectangle rest = Rectangle.Union(row.Column(2, 5, 12), row.Column(4, 5, 12));
        if (ui.Button(resume, "Continue", Keys.C, Buttons.EnabledIf(shell.Data.LatestGame is not null), shell.Data.LatestGame?.Value?.Summary))
        {
            shell.Load(shell.Data.LatestGame!.Value!, new AutosaveClaim(shell.Data.LatestGame));
        }
        if (ui.Button(rest.Column(0, 4, 12), "Load", Keys.F9))
        {
            shell.Open(new LoadDialog(shell));
        }
        if (ui.Button(rest.Column(1, 4, 12), "Options", Keys.O))
        {
            shell.Open(new OptionsDialog(shell));
        }
        if (ui.Button(rest.Column(2, 4, 12), "Help", Keys.F1))
        {
            shell.Open(new HelpDialog(shell));
        }
        if (ui.Button(rest.Column(3, 4, 12), "Quit", Keys.X))
        {
            shell.Quit();
        }
    }
}
