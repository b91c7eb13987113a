using System.Text;
using QuaTD.Simulation;
using QuaTD.Storage;
using QuaTD.Storage.Files;

namespace QuaTD.Tests;

public sealed class FileFormatTests : IDisposable
{
    private static readonly Settings Changed = new(PauseInBackground: false, ShowHints: false, FrameRate: 144, Difficulty.Hard);

    private readonly TempFolder _folder = new();

    private string Path => _folder["settings.json"];

    private Settings StoredSettings
    {
        get
        {
            using PlayerData data = _folder.Open();
            return data.Settings;
        }
        set
        {
            using PlayerData data = _folder.Open();
            data.Settings = value;
        }
    }

    public void Dispose() => _folder.Dispose();

    [Fact]
    public void A_missing_folder_is_no_problem_and_is_made_by_the_first_write()
    {
        using (PlayerData data = new(_folder["new"]))
        {
            Assert.Empty(data.TakeDamage());
            Assert.False(Directory.Exists(_folder["new"]));
            data.Settings = Changed;
        }

        Assert.Equal([_folder["new\\settings.json"]], Directory.GetFiles(_folder["new"]));
    }

    [Theory]
    [InlineData(1, 75, 75)]
    [InlineData(1, 60, null)]
    [InlineData(2, 60, 60)]
    public void A_file_from_Notepad_reads_with_the_defaults_and_only_the_old_default_rate_follows_the_display(int version, int stored, int? rate)
    {
        File.WriteAllText(Path, $"{{\r\n\"data\": {{ \"frameRate\": 30, \"frameRate\": {stored} }},\r\n\"version\": {version} }}\r\n", new UTF8Encoding(true));
        Assert.Equal(new Settings(FrameRate: rate), StoredSettings);

        StoredSettings = StoredSettings with { Muted = true };

        Assert.Equal(new Settings(FrameRate: rate, Muted: true), StoredSettings);
    }

    [Fact]
    public void A_setting_can_go_back_to_none_and_a_map_can_be_forgotten()
    {
        StoredSettings = Changed with { OwnMaps = Changed.OwnMaps.Add(@"C:\Été.txt", DateTimeOffset.Now).Add(@"C:\B.txt", DateTimeOffset.Now) };

        StoredSettings = StoredSettings with { FrameRate = null, OwnMaps = StoredSettings.OwnMaps.Remove(@"C:\B.txt") };

        Assert.Null(StoredSettings.FrameRate);
        Assert.Equal([@"C:\Été.txt"], StoredSettings.OwnMaps.Keys);
    }

    [Theory]
    [InlineData("", "damaged at line 1")]
    [InlineData("\0\0\0\0", "damaged at line 1")]
    [InlineData("null", "format version")]
    [InlineData("{ \"version\": 1,\n\"data\": { \"frameRa", "damaged at line 2")]
    [InlineData("{ \"version\": 1, \"data\": null }", "damaged")]
    [InlineData("{ \"version\": 1, \"data\": [] }", "damaged")]
    [InlineData("{ \"version\": 2, \"data\": { \"ownMaps\": { \"prés.txt\": null } } }", "UTF-8")]
    [InlineData("{ \"version\": 2, \"data\": { \"map\": \"prés.txt\" } }", "damaged")]
    [InlineData("{ \"version\": 1, \"data\": { \"difficulty\": \"brutal\" } }", "damaged at difficulty")]
    [InlineData("{ \"version\": 1, \"data\": { \"frameRate\": 0 } }", "frameRate must be 10 to 1000")]
    [InlineData("{ \"version\": 2, \"data\": { \"volume\": 101 } }", "volume must be 0 to 100")]
    [InlineData("{ \"version\": 2, \"data\": { \"window\": { \"x\": 2147483647 } } }", "window must")]
    [InlineData("{ \"version\": 2, \"data\": { \"ownMaps\": { \"\": \"2030-01-01\" } } }", "full paths")]
    [InlineData("{ \"version\": 3, \"data\": [] }", "newer release")]
    public void A_damaged_file_is_explained_once_and_never_written_to(string text, string cause)
    {
        File.WriteAllText(Path, text, Encoding.Latin1);
        using PlayerData data = _folder.Open();

        string problem = Assert.Single(data.TakeDamage());
        data.Settings = new Settings(Muted: true);
        data.Settings = Changed;
        data.Refresh();
        data.FinishWriting();

        Assert.Empty(data.TakeDamage());
        Assert.StartsWith("settings.json cannot be read.", problem);
        Assert.Contains(cause, problem);
        Assert.Equal(text, File.ReadAllText(Path, Encoding.Latin1));
        Assert.Equal(Changed, StoredSettings);
        Assert.Equal(["settings (2).json", "settings.json"], _folder.Names());
    }

    [Fact]
    public void A_huge_file_is_refused_for_its_size()
    {
        using (FileStream huge = File.Create(Path))
        {
            huge.SetLength(49 << 20);
        }
        using PlayerData data = _folder.Open();

        Assert.Contains("larger than 48 MB", Assert.Single(data.TakeDamage()));
    }

    [Fact]
    public void A_game_too_large_to_read_back_does_not_replace_one_that_can_be()
    {
        using PlayerData data = _folder.Open();
        SavedGame small = Stored.GameAt(1);
        data.Slots[0].Save(small, null);

        IOException error = Assert.Throws<IOException>(() => data.Slots[0].Save(small with { Present = new byte[37 << 20] }, small));

        Assert.Equal("save-1.json cannot be written. It is larger than 48 MB.", error.Message);
        Assert.Equal(small.Present, data.Slots[0].Read()[0].Value!.Present);
    }

    [Fact]
    public void The_old_file_is_whole_during_a_write_and_after_one_that_fails()
    {
        File.WriteAllText(Path, "old");

        IOException error = Assert.Throws<IOException>(() => new DataFolder(_folder.Path, TimeSpan.Zero).Write(Path, replace: true, stream =>
        {
            stream.Write("half of the n"u8);
            stream.Flush();
            Assert.Equal("old", File.ReadAllText(Path));
            throw new IOException("The disk is full.");
        }));

        Assert.Equal("settings.json cannot be written. The disk is full.", error.Message);
        Assert.Equal("old", File.ReadAllText(Path));
        Assert.Equal(["settings.json"], _folder.Names());
    }

    [Fact]
    public void The_next_start_clears_the_temporary_files_of_a_killed_game_and_nothing_else()
    {
        string[] others = ["letter.json.12.tmp", "scores - Copy.json", "scores.json.tmp"];
        foreach (string name in others.Concat(["autosave.json.312.tmp", "save-2 (3).json.8.tmp", "settings.json.77.tmp"]))
        {
            File.WriteAllText(_folder[name], "half");
        }

        using PlayerData data = _folder.Open();
        data.FinishWriting();

        Assert.Equal(others, _folder.Names());
        Assert.Empty(data.TakeDamage());
    }

    [Fact]
    public void Files_of_format_version_1_still_open()
    {
        _folder.Fill("version-1");
        using PlayerData data = _folder.Open();

        Assert.Equal(Changed, data.Settings);
        Assert.Equal([(93_300L, 0), (4_120L, 2)], data.Scores.Scores.Select(score => (score.Points, score.Retries)));
        Assert.Equal("Wave 1 · Normal · Meadow", data.LatestGame!.Value!.Summary);
    }
}
