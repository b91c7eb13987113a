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
    /// <summary>The dialog comes unasked, and a click or an Enter that was meant to build must not answer it.</summary>
    public static readonly TimeSpan GuardTime = TimeSpan.FromSeconds(0.7);

    private readonly long _opened = shell.Clock.GetTimestamp();

    public void Run(Ui ui)
    {
        if (shell.Clock.GetElapsedTime(_opened) < GuardTime && ui.Input is { Kind: InputKind.Press } or { Key: Keys.Enter })
        {
            ui.Consume();
        }
        GameStatus status = match.Game.Status;
        Score[] best = shell.Data.Scores.Best(match.Game.Map, result.Difficulty, result.Scale);
        Rectangle area = ui.Dialog("", 680, 490);
        DrawHeading(ui, area, status);

        Rectangle figures = area with { Y = area.Y + 172, Height = 66 };
        bool isBest = best is [{ Points: > 0 } first, ..] && (first.MatchId, first.Points) == (result.MatchId, result.Points);
        DrawFigure(ui, figures.Column(0, 4), isBest ? "NEW BEST" : "SCORE", Line.Of($"{status.Score}"), Palette.Gold);
        DrawFigure(ui, figures.Column(1, 4), "WAVE", status.IsEndless ? Line.Of($"{status.Wave}") : Line.Of($"{status.Wave} / {status.WaveCount}"), Palette.Text);
        DrawFigure(ui, figures.Column(2, 4), "KILLS", Line.Of($"{status.Kills}"), Palette.Text);
        DrawFigure(ui, figures.Column(3, 4), "LIVES", Line.Of($"{status.Lives}"), Palette.Text);

        ui.Text(ScoreTable.TitleOf(result.Scale), area.X, area.Y + 268, TextStyle.Caption);
        ScoreTable.Draw(ui, area with { Y = area.Y + 286 }, best, result.MatchId);
        RunButtons(ui, area.BottomRow(), status.Outcome == Outcome.Won);
    }

    private static void DrawFigure(Ui ui, Rectangle card, string name, ReadOnlySpan<char> value, Color color)
    {
        ui.Box(card, Palette.Card);
        ui.Text(value, card.X + (card.Width / 2), card.Y + 25, TextStyle.Heading.Centred.In(color));
        ui.Text(name, card.X + (card.Width / 2), card.Y + 49, TextStyle.Caption.Centred);
    }

    private void DrawHeading(Ui ui, Rectangle area, GameStatus status)
    {
        const int StarSize = 64;
        int middle = area.X + (area.Width / 2);
        if (result.Won)
        {
            ui.Stars(status.Stars, middle - (Rules.MaxStars * StarSize / 2), area.Y + 34, StarSize);
        }
        else
        {
            ui.Icon(CreepArt.Body(CreepKind.Boss), middle, area.Y + 34, 56);
        }
        ReadOnlySpan<char> title = status.IsEndless ? Line.Of($"You held out to wave {status.Wave}") : result.Won ? "Victory!" : "The keep has fallen";
        ui.Text(title, middle, area.Y + 96, TextStyle.Display.Centred.In(result.Won ? Palette.Gold : Palette.Text));
        ui.Text($"{match.Game.Map.Name} · {Names.Of(status.Difficulty)} · Seed {status.Seed}", middle, area.Y + 128, TextStyle.Note.Centred, area.Width);
        ui.Text(
            result.Won && status.Stars < Rules.MaxStars ? "Win with half of your lives for two stars, and with all of them for three." : "",
            middle, area.Y + 149, TextStyle.Note.Centred);
    }

    private void RunButtons(Ui ui, Rectangle row, bool canGoOn)
    {
        int columns = canGoOn ? 4 : 3, first = columns - 3;
        Look retry = Buttons.EnabledIf(match.RetryWave is not null, canGoOn ? Look.Plain : Look.Primary);
        if (canGoOn && ui.Button(row.Column(0, columns), "Endless play", Keys.G, Look.Primary))
        {
            shell.PlayEndless(match);
        }
        else if (ui.Button(row.Column(first, columns), Line.Of($"Retry wave {match.RetryWave ?? result.Wave}"), Keys.T, retry))
        {
            shell.Retry(match);
        }
        else if (ui.Button(row.Column(first + 1, columns), "Play again", Keys.P))
        {
            shell.PlayNew(match.Game.Map, result.Difficulty);
        }
        else if (ui.Button(row.Column(first + 2, columns), "Start screen", Keys.X))
        {
            shell.LeaveForStart();
        }
    }
}
