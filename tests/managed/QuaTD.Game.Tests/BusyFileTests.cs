using QuaTD.Simulation;
using QuaTD.Storage;

namespace QuaTD.Tests;

/// <summary>Scores and settings, while other programs and other instances use their files.</summary>
public sealed class BusyFileTests : IDisposable
{
    private static readonly Settings Chosen = new(PauseInBackground: false, FrameRate: 144, Difficulty: Difficulty.Hard);

    private readonly TempFolder _folder = new();

    public BusyFileTests()
    {
        using PlayerData data = _folder.Open();
        data.Settings = Chosen;
        data.Record(Stored.Ending(100));
    }

    public void Dispose() => _folder.Dispose();

    [Fact]
    public void Files_that_are_locked_at_the_start_are_read_once_they_are_free()
    {
        FileStream[] locks = [_folder.Lock("settings.json"), _folder.Lock("scores.json")];
        using PlayerData data = _folder.Open();
        data.Settings = data.Settings with { Muted = true };
        Assert.Empty(data.TakeDamage());

        Array.ForEach(locks, file => file.Dispose());
        Eventually.True(() =>
        {
            data.DeliverReplies();
            return data.Scores.Scores.Count == 1 && data.Settings == Chosen with { Muted = true };
        });
    }

    [Theory]
    [InlineData(FileShare.None, false)]
    [InlineData(FileShare.None, true)]
    [InlineData(FileShare.Read, true)]
    public void Every_score_and_setting_survives_a_game_that_began_with_their_files_busy(FileShare share, bool busyToTheEnd)
    {
        using (FileStream settings = File.Open(_folder["settings.json"], FileMode.Open, FileAccess.Read, share))
        using (FileStream scores = File.Open(_folder["scores.json"], FileMode.Open, FileAccess.Read, share))
        using (PlayerData data = _folder.Open())
        {
            if (!busyToTheEnd)
            {
                settings.Close();
                scores.Close();
            }
            data.Settings = data.Settings with { ShowHints = false };
            data.Settings = data.Settings with { Difficulty = Difficulty.Easy };
            data.Record(Stored.Ending(50));
            data.Record(Stored.Ending(200));
        }
        Assert.Equal(busyToTheEnd ? 4 : 2, _folder.Names().Length);

        using (PlayerData later = _folder.Open())
        {
            later.Settings = later.Settings with { Muted = true };
            later.Record(Stored.Ending(10));
        }

        using PlayerData last = _folder.Open();
        Assert.Equal(Chosen with { ShowHints = false, Difficulty = Difficulty.Easy, Muted = true }, last.Settings);
        Assert.Equal([200, 100, 50, 10], last.Scores.Scores.Select(score => score.Points));
        Assert.Equal(["scores.json", "settings.json"], _folder.Names());
    }

    [Fact]
    public void Scores_that_release_0_1_0_hid_behind_a_second_file_come_back()
    {
        File.Move(_folder["scores.json"], _folder["scores (2).json"]);
        _folder.Fill("release-0.1.0");

        using PlayerData data = _folder.Open();

        Assert.Equal([99_950, 260, 100], data.Scores.Scores.Select(score => score.Points).OrderDescending());
    }

    [Fact]
    public void Two_instances_keep_each_others_scores_and_settings()
    {
        using (PlayerData first = new(_folder.Path), second = new(_folder.Path))
        {
            first.Settings = first.Settings with { Muted = true };
            second.Settings = second.Settings with { Volume = 10 };
            // A map each, so that none drops out of the best few. The two write at the same time, each on its own thread.
            for (ulong map = 0; map < 10; map++)
            {
                first.Record(Stored.Ending(1) with { Map = map });
                second.Record(Stored.Ending(2) with { Map = map });
            }
        }

        using PlayerData data = _folder.Open();
        Assert.Equal(21, data.Scores.Scores.Count);
        Assert.Equal(Chosen with { Muted = true, Volume = 10 }, data.Settings);
    }

    [Fact]
    public void A_write_does_not_put_an_older_choice_over_that_of_a_newer_file_which_is_busy()
    {
        File.SetLastWriteTimeUtc(_folder["settings.json"], DateTime.UtcNow.AddDays(-2));
        File.WriteAllText(_folder["settings (2).json"], """{ "version": 2, "data": { "frameRate": 30 } }""");
        File.SetLastWriteTimeUtc(_folder["settings (2).json"], DateTime.UtcNow.AddDays(-1));
        using (_folder.Lock("settings (2).json"))
        using (PlayerData data = _folder.Open())
        {
            data.Settings = data.Settings with { Muted = true };
        }

        using PlayerData later = _folder.Open();
        Assert.Equal(Chosen with { FrameRate = 30, Muted = true }, later.Settings);
    }

    [Fact]
    public void Scores_that_were_read_just_before_a_new_one_do_not_hide_it()
    {
        using PlayerData data = _folder.Open();
        int? shown = null;
        data.Refresh();
        data.Request(() => true, _ => shown = data.Scores.Scores.Count);

        data.Record(Stored.Ending(200));
        data.FinishWriting();

        Assert.Equal(2, shown);
    }

    [Fact]
    public void Another_instances_choices_do_not_change_a_game_that_is_running()
    {
        using PlayerData data = _folder.Open();
        using (PlayerData other = _folder.Open())
        {
            other.Settings = other.Settings with { FullScreen = true };
        }

        data.Refresh();
        data.FinishWriting();

        Assert.Equal(Chosen, data.Settings);
    }

    [Fact]
    public void A_run_of_changes_waits_for_the_folder_once_and_none_is_lost()
    {
        List<string> warnings = [];
        using (PlayerData data = _folder.Open())
        using (new BlockedWrites(_folder))
        {
            data.Warned += warnings.Add;
            TaskCompletionSource allChanged = new();
            data.Request(() => allChanged.Task.Wait(Eventually.Patience), _ => { });
            data.Settings = data.Settings with { Muted = true };
            data.Settings = data.Settings with { Volume = 10 };
            data.Settings = data.Settings with { Volume = 20 };
            allChanged.SetResult();
            data.FinishWriting();
        }

        using PlayerData later = _folder.Open();
        Assert.Single(warnings);
        Assert.Equal(Chosen with { Muted = true, Volume = 20 }, later.Settings);
    }

    [Fact]
    public void What_could_not_be_written_is_written_at_the_end()
    {
        List<string> warnings = [];
        using (PlayerData data = _folder.Open())
        using (new BlockedWrites(_folder))
        {
            data.Warned += warnings.Add;
            data.Settings = data.Settings with { Muted = true };
            data.Record(Stored.Ending(200));
            data.FinishWriting();
            Assert.Equal(2, data.Scores.Scores.Count);
        }

        using PlayerData later = _folder.Open();
        Assert.Equal(["The settings were not saved.", "The score was not saved."], warnings.Select(warning => warning.Split(" Nothing can be written to ")[0]));
        Assert.Equal((true, 2), (later.Settings.Muted, later.Scores.Scores.Count));
    }
}
