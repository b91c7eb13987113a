using System.Globalization;
using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Simulation;
using QuaTD.Storage;
using QuaTD.Widgets;

namespace QuaTD.Screens;

/// <summary>The best scores of one map, difficulty and scale.</summary>
internal static class ScoreTable
{
    public const int Height = ScoreBook.Places * RowHeight;

    private const int RowHeight = 28;

    public static string TitleOf(int scale) => scale == Rules.ScoreScale ? "BEST SCORES" : "OLD SCORES, AS RELEASE 0.1.0 COUNTED";

    /// <summary>Draws all the stars that can be earned, those not earned dark, and returns their width.</summary>
    public static int Stars(this Ui ui, int earned, int x, int y, int size)
    {
        for (int i = 0; i < Rules.MaxStars; i++)
        {
            ui.Icon(IconArt.Star, x + (i * size) + (size / 2), y, size, i < earned ? Palette.Gold : Palette.Muted.Faded(0.25f));
        }
        return Rules.MaxStars * size;
    }

    public static void Draw(Ui ui, Rectangle area, Score[] best, Guid? marked = null)
    {
        for (int place = 0; place < ScoreBook.Places; place++)
        {
            Rectangle row = area with { Y = area.Y + (place * RowHeight), Height = RowHeight };
            int y = row.Y + (RowHeight / 2);
            Score? score = place < best.Length ? best[place] : null;
            if (score is not null && score.MatchId == marked)
            {
                ui.Box(row, Palette.Button, 6, Palette.Gold, 1);
            }
            ui.Text(Line.Of($"{place + 1}"), row.X + 10, y, TextStyle.Note);
            ui.Text(score is null ? "–" : Line.Of($"{score.Points}"), row.X + 104, y, score is null ? TextStyle.Note.Right : TextStyle.Strong.Right);
            if (score is not null)
            {
                ui.Stars(score.StarsShown, row.X + 114, y, 13);
                ui.Text(Line.Of($"Wave {score.Wave}"), row.X + 162, y, TextStyle.Note.In(Palette.Text));
                int date = ui.Text(score.Date.ToLocalTime().ToString("d", CultureInfo.CurrentCulture), row.Right - 10, y, TextStyle.Note.Right);
                ui.Text(NotesOn(score), row.X + 232, y, TextStyle.Note, row.Width - 232 - date - 18);
            }
        }
    }

    private static string NotesOn(Score score)
    {
        string retries = score.Retries switch { 0 => "", 1 => "1 retry", var many => $"{many} retries" };
        return score.Seed is not { } seed ? retries : retries == "" ? $"Seed {seed}" : $"Seed {seed} · {retries}";
    }
}
