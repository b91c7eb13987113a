using System.Text.Json.Nodes;
using QuaTD.Storage.Files;

namespace QuaTD.Storage;

/// <summary>What the start screen needs from the folder, as read at one moment, and a message for each file that could not be read.</summary>
internal sealed class FolderScan
{
    public FolderScan(MergedFile<JsonObject> settingsFile, MergedFile<ScoreBook> scoresFile, Autosaves autosaves)
    {
        (JsonObject settings, List<Reading<JsonObject>> settingsFiles) = settingsFile.Read();
        settingsFiles.ForEach(file => NoteProblem(file));
        (Settings, HasAllSettings) = (SettingsPatch.ToSettings(settings), Busy.Count == 0);
        (Scores, List<Reading<ScoreBook>> scoreFiles) = scoresFile.Read();
        scoreFiles.ForEach(file => NoteProblem(file));
        LatestGame = autosaves.ReadAll().Select(NoteProblem).FirstOrDefault(reading => reading.Value is not null);
    }

    public Settings Settings { get; }

    public bool HasAllSettings { get; }

    public ScoreBook Scores { get; }

    public Reading<SavedGame>? LatestGame { get; }

    public List<string> Busy { get; } = [];

    public List<string> Damaged { get; } = [];

    private Reading<T> NoteProblem<T>(Reading<T> reading)
        where T : class
    {
        if (reading.Problem is { } problem)
        {
            (reading.IsBusy ? Busy : Damaged).Add(problem);
        }
        return reading;
    }
}
