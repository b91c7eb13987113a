using QuaTD.Art;
using QuaTD.Play;
using QuaTD.Screens.Dialogs;
using QuaTD.Simulation;
using QuaTD.Storage;
using QuaTD.Widgets;

namespace QuaTD.Screens;

/// <summary>Where a map, a difficulty and a seed are chosen, or an earlier game is taken up.</summary>
internal sealed class StartScreen(Shell shell) : IScreen
{
    private const int Width = 1072;
    private const int ContentHeight = 506;
    private const int ChoicesWidth = 540;
    private const int ChoiceHeight = 56;
    private const int Gap = 12;

    private static readonly (Difficulty Difficulty, Keys Key)[] Difficulties =
        [(Difficulty.Easy, Keys.E), (Difficulty.Normal, Keys.N), (Difficulty.Hard, Keys.H), (Difficulty.Expert, Keys.T)];

    private readonly MapShelf _maps = new(shell);
    private bool _prefersOldScores;

    public bool IsReadingMap => _maps.IsReading;

    public void Run(Ui ui)
    {
        int bannerHeight = Math.Min((ui.Size.Height - ContentHeight) * 7 / 8, TitleBanner.Tallest);
        ui.Fill(new Rectangle(Point.Empty, ui.Size), Palette.Panel);
        TitleBanner.Draw(ui, bannerHeight);

        Rectangle area = new((ui.Size.Width - Width) / 2, (ui.Size.Height + bannerHeight - ContentHeight) / 2, Width, ContentHeight);
        Rectangle left = area with { Width = ChoicesWidth }, right = Rectangle.FromLTRB(left.Right + Gap, area.Top, area.Right, area.Bottom);
        _maps.Run(ui, Section(ui, "MAP", area, 0, MapShelf.Height));
        RunDifficulties(ui, Section(ui, "DIFFICULTY", left, 208, ChoiceHeight));
        RunSeeds(ui, Section(ui, "WAVES", left, 296, ChoiceHeight));
        RunScores(ui, right, 208);
        RunPlayRow(ui, left with { Y = area.Y + 396, Height = 52 }, right with { Y = area.Y + 396, Height = 52 });
        RunBottomRow(ui, area.BottomRow() with { Y = area.Y + 460 });
    }

    /// <summary>Draws a caption, and returns the room under it.</summary>
    private static Rectangle Section(Ui ui, string caption, Rectangle column, int top, int height)
    {
        ui.Text(caption, column.X, column.Y + top + 11, TextStyle.Caption);
        return column with { Y = column.Y + top + 24, Height = height };
    }

    private static bool Choice(Ui ui, Rectangle card, string name, Keys key, bool chosen, string note = "")
    {
        bool pressed = ui.Card(card, name, key, chosen, new Size(10, 27));
        ui.Text(name, card.X + 12, card.Y + 19, TextStyle.Strong);
        ui.Text(note, card.X + 12, card.Y + 40, TextStyle.Note, card.Width - 18);
        return pressed;
    }

    private void RunDifficulties(Ui ui, Rectangle row)
    {
        for (int i = 0; i < Difficulties.Length; i++)
        {
            (Difficulty difficulty, Keys key) = Difficulties[i];
            Rectangle card = row.Column(i, Difficulties.Length, Gap);
            if (Choice(ui, card, Names.Of(difficulty), key, shell.Settings.Difficulty == difficulty))
            {
                shell.Settings = shell.Settings with { Difficulty = difficulty };
            }
            ui.Stars(shell.Data.Scores.Stars(_maps.Chosen, difficulty), card.X + 11, card.Y + 40, 15);
        }
    }

    private void RunSeeds(Ui ui, Rectangle row)
    {
        SeedChoice seeds = shell.Seeds;
        if (Choice(ui, row.Column(0, 3, Gap), "Random", Keys.R, seeds.Source == SeedSource.Random, $"Seed {seeds.Random}"))
        {
            seeds.ChooseRandom();
        }
        if (Choice(ui, row.Column(1, 3, Gap), "Daily", Keys.D, seeds.Source == SeedSource.Daily, $"Seed {seeds.Daily}"))
        {
            seeds.ChooseDaily();
        }
        if (Choice(ui, row.Column(2, 3, Gap), "Type a seed", Keys.S, seeds.Source == SeedSource.Typed, seeds.Source == SeedSource.Typed ? $"Seed {seeds.Typed}" : "Play known waves"))
        {
            shell.Open(new SeedDialog(shell));
        }
    }

    private void RunScores(Ui ui, Rectangle column, int top)
    {
        Score[] present = shell.Data.Scores.Best(_maps.Chosen, shell.Settings.Difficulty, Rules.ScoreScale);
        Score[] old = shell.Data.Scores.Best(_maps.Chosen, shell.Settings.Difficulty, Score.OldScale);
        bool showsOld = old.Length > 0 && (_prefersOldScores || present.Length == 0);
        Rectangle table = Section(ui, ScoreTable.TitleOf(showsOld ? Score.OldScale : Rules.ScoreScale), column, top, ScoreTable.Height + 4);
        ui.Box(table, Palette.Card);
        ScoreTable.Draw(ui, Rectangle.Inflate(table, -2, -2), showsOld ? old : present);
        if (old.Length > 0 && present.Length > 0 && ui.Button(new Rectangle(table.Right - 140, table.Y - 28, 140, 27), showsOld ? "New scores" : "Old scores", Keys.V))
        {
            _prefersOldScores = !showsOld;
        }
    }

    private void RunPlayRow(Ui ui, Rectangle left, Rectangle right)
    {
        if (ui.Button(left, "Play", Keys.Enter, Look.Primary, _maps.IsChosenReady ? _maps.Chosen.Name : ""))
        {
            _maps.UseChosen(map => shell.PlayNew(map, shell.Settings.Difficulty));
        }
        SavedGame? latest = shell.Data.LatestGame?.Value;
        if (ui.Button(right, "Continue", Keys.C, Buttons.EnabledIf(latest is not null), latest?.Summary))
        {
            shell.Load(latest!, new AutosaveClaim(shell.Data.LatestGame));
        }
    }

    private void RunBottomRow(Ui ui, Rectangle row)
    {
        if (ui.Button(row.Column(0, 5, Gap), "Load", Keys.F9))
        {
            LoadDialog.Open(shell);
        }
        if (ui.Button(row.Column(1, 5, Gap), "Your maps", Keys.M))
        {
            shell.Open(new OwnMapsDialog(shell));
        }
        if (ui.Button(row.Column(2, 5, Gap), "Options", Keys.O))
        {
            shell.Open(new OptionsDialog(shell));
        }
        if (ui.Button(row.Column(3, 5, Gap), "Help", Keys.F1))
        {
            shell.Open(new HelpDialog(shell));
        }
        if (ui.Button(row.Column(4, 5, Gap), "Quit", Keys.X))
        {
            shell.Quit();
        }
    }
}
