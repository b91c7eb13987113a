using System.Globalization;
using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Play;
using QuaTD.Simulation;
using QuaTD.Storage;
using QuaTD.Widgets;

namespace QuaTD.Screens.Dialogs;

/// <summary>How the game ended, among the best scores of its map and difficulty.</summary>
internal sealed class ResultDialog(Shell shell, Match match, Score result) : IScreen
{
    private const int RowHeight = 30;

    private Score[] Best => shell.Data.Scores.Best(match.Game.Map, result.Difficulty, result.Scale);

    public void Run(Ui ui)
    {
        GameStatus status = match.Game.Status;
        Rectangle area = ui.Dialog("", 560, 480);
        int middle = area.X + (area.Width / 2);
        ui.Icon(result.Won ? IconArt.Star : CreepArt.Body(CreepKind.Boss), middle, area.Y + 34, result.Won ? 68 : 56, result.Won ? Palette.Gold : null);
        ui.Text(result.Won ? "Victory!" : "The keep has fallen", middle, area.Y + 96, TextStyle.Display.Centred.In(result.Won ? Palette.Gold : Palette.Text));
        ui.Text(Line.Of($"{match.Game.Map.Name} · {Names.Of(status.Difficulty)}"), middle, area.Y + 128, TextStyle.Note.Centred, area.Width);

        Rectangle figures = area with { Y = area.Y + 150, Height = 66 };
        DrawFigure(ui, figures.Column(0, 4), Best[0] == result ? "NEW BEST" : "SCORE", Line.Of($"{status.Score}"), Palette.Gold);
        DrawFigure(ui, figures.Column(1, 4), "WAVE", Line.Of($"{status.Wave} / {status.WaveCount}"), Palette.Text);
        DrawFigure(ui, figures.Column(2, 4), "KILLS", Line.Of($"{status.Kills}"), Palette.Text);
        DrawFigure(ui, figures.Column(3, 4), "LIVES", Line.Of($"{status.Lives}"), Palette.Text);

        ui.Text("BEST SCORES", area.X, area.Y + 246, TextStyle.Caption);
        for (int place = 0; place < ScoreBook.Places; place++)
        {
            DrawPlace(ui, area with { Y = area.Y + 264 + (place * RowHeight), Height = RowHeight }, place);
        }
        RunButtons(ui, area.BottomRow());
    }

    private static void DrawFigure(Ui ui, Rectangle card, string name, ReadOnlySpan<char> value, Color color)
    {
        ui.Box(card, Palette.Card);
        ui.Text(value, card.X + (card.Width / 2), card.Y + 25, TextStyle.Heading.Centred.In(color));
        ui.Text(name, card.X + (card.Width / 2), card.Y + 49, TextStyle.Caption.Centred);
    }

    private void DrawPlace(Ui ui, Rectangle row, int place)
    {
        int y = row.Y + (row.Height / 2);
        Score? score = Best.ElementAtOrDefault(place);
        if (score?.MatchId == result.MatchId)
        {
            ui.Box(row, Palette.Button, 6, Palette.Gold, 1);
        }
        ui.Text(Line.Of($"{place + 1}"), row.X + 12, y, TextStyle.Note);
        ui.Text(score is null ? "–" : Line.Of($"{score.Points:N0}"), row.X + 120, y, score is null ? TextStyle.Note.Right : TextStyle.Strong.Right);
        if (score is not null)
        {
            ui.Text(score.Won ? "Won" : Line.Of($"Lost in wave {score.Wave}"), row.X + 160, y, TextStyle.Body);
            ui.Text(score.Retries == 0 ? "" : Line.Of($"Retries: {score.Retries}"), row.X + 320, y, TextStyle.Note);
            ui.Text(score.Date.ToLocalTime().ToString("d", CultureInfo.CurrentCulture), row.Right - 12, y, TextStyle.Note.Right);
        }
    }

    private void RunButtons(Ui ui, Rectangle row)
    {
        if (ui.Button(row.Column(0, 3), Line.Of($"Retry wave {result.Wave}"), Keys.T, Buttons.EnabledIf(match.CanRetry, result.Won ? Look.Plain : Look.Primary)))
        {
            shell.Retry(match);
        }
        else if (ui.Button(row.Column(1, 3), "Play again", Keys.P))
        {
            shell.PlayNew(match.Game.Map, result.Difficulty);
        }
        else if (ui.Button(row.Column(2, 3), "Start screen", Keys.X, result.Won ? Look.Primary : Look.Plain))
        {
            shell.ShowStart();
        }
    }
}
