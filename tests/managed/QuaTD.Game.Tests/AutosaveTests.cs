using QuaTD.Simulation;
using QuaTD.Storage;
using QuaTD.Storage.Files;
using QuaTD.Widgets;

namespace QuaTD.Tests;

/// <summary>Each begins on the start screen, with a game autosaved at wave 25.</summary>
public sealed class AutosaveTests : IDisposable
{
    private const string Progress = "Wave 25 · Normal · Safe";

    private static readonly SavedGame Wave25 = Stored.GameAt(25);

    private readonly Player _player = new();

    public AutosaveTests()
    {
        Data.Autosave(new AutosaveClaim(), Wave25);
        _player.Restart();
    }

    private PlayerData Data => _player.Shell.Data;

    private int[] Waves => [.. Data.Autosaves.ReadAll().Select(reading => reading.Value!.Wave)];

    public void Dispose() => _player.Dispose();

    [Fact]
    public void Loading_an_early_slot_of_the_same_game_keeps_its_progress()
    {
        Data.Slots[0].Save(Stored.GameAt(2, Wave25.MatchId), null);

        _player.Click("Load", "Slot 1", "Menu", "Start screen", "Load", "Previous game");

        Assert.Equal(25, _player.Game.Status.Wave);
    }

    [Fact]
    public void Trying_out_new_games_never_pushes_out_progress()
    {
        for (int game = 0; game < 2 * Autosaves.Successors; game++)
        {
            _player.Click("Play", "Start wave 1", "Menu", "Start screen");
        }

        Assert.Equal([1, 1, 1, 1, 1, 25], Waves);
        _player.Click("Load", "Older", "5 games ago");
        Assert.Equal(25, _player.Game.Status.Wave);
    }

    [Fact]
    public void The_Load_dialog_shows_each_save_on_its_page_and_Page_Up_and_Page_Down_turn_them()
    {
        for (int wave = 6; wave > 0; wave--)
        {
            Data.Autosaves.Write(new AutosaveClaim(), Stored.GameAt(wave));
        }
        string[] Shown() => [.. _player.Texts.Where(text => text.EndsWith("Safe", StringComparison.Ordinal)).Select(text => text.Split(' ')[1])];

        _player.Press(Keys.F9, KeyboardLayout.Current.Translate(Keys.PageDown));
        Assert.Equal(["6", "25"], Shown());
        _player.Press(KeyboardLayout.Current.Translate(Keys.PageUp));
        Assert.Equal(["1", "2", "3", "4", "5"], Shown());
    }

    [Fact]
    public void Loading_one_later_slot_again_and_again_never_pushes_out_progress()
    {
        Data.Slots[0].Save(Stored.GameAt(26), null);

        for (int game = 0; game < Autosaves.Successors + 2; game++)
        {
            _player.Click("Load", "Slot 1", "Menu", "Start screen");
        }

        Assert.Equal([26, 26, 26, 26, 26, 25], Waves);
    }

    [Fact]
    public void An_autosave_goes_once_five_later_games_have_got_as_far()
    {
        for (int game = 1; game <= Autosaves.Successors; game++)
        {
            Assert.Contains(Data.Autosaves.ReadAll(), reading => reading.Value!.MatchId == Wave25.MatchId);
            Data.Autosaves.Write(new AutosaveClaim(), Wave25 with { MatchId = Guid.NewGuid(), Date = DateTimeOffset.Now });
        }

        Assert.DoesNotContain(Data.Autosaves.ReadAll(), reading => reading.Value!.MatchId == Wave25.MatchId);
        Assert.Equal(Autosaves.Successors, Waves.Length);
    }

    [Fact]
    public void A_game_that_is_continued_keeps_to_its_one_file()
    {
        _player.Click("Continue", "Resume");
        _player.TickUntil(status => status.Wave == 26);
        _player.Click("Menu", "Start screen", "Continue", "Menu", "Start screen");

        Assert.Equal([26], Waves);
    }

    [Fact]
    public void An_autosave_that_is_locked_as_a_new_game_starts_is_still_offered()
    {
        using (_player.Folder.Lock("autosave.json"))
        {
            _player.Click("Play", "Start wave 1", "Menu", "Load");
            Assert.Contains("autosave.json is in use by another program.", _player.Texts);
        }

        _player.Click("Back", "Start screen", "Load");

        Assert.Contains(Progress, _player.Texts);
        Assert.Equal([1, 25], Waves);
    }

    [Theory]
    [InlineData(FileShare.None)]
    [InlineData(FileShare.Read)]
    public void A_game_whose_own_autosave_stays_busy_is_saved_beside_it(FileShare share)
    {
        _player.Click("Continue", "Resume");
        using (File.Open(_player.Folder["autosave.json"], FileMode.Open, FileAccess.Read, share))
        {
            _player.TickUntil(status => status.Wave == 26);
            Data.FinishWriting();
        }

        Assert.Matches(@"^autosave\.json is in use by another program.* Saved as autosave \(2\)\.json\.$", _player.Shell.Toast.Text);
        Assert.Equal([26, 25], Waves);
    }

    [Fact]
    public void Two_instances_that_continue_the_same_game_keep_a_file_each()
    {
        using PlayerData other = _player.Folder.Open();
        _player.Click("Continue");
        other.Autosaves.Write(new AutosaveClaim(other.LatestGame), Stored.GameAt(27, Wave25.MatchId));

        _player.Click("Menu", "Start screen");

        Assert.Equal([25, 27], Waves);
    }

    [Fact]
    public void A_wave_starts_without_waiting_for_the_disk_and_the_writes_keep_their_order()
    {
        _player.Click("Continue", "Resume");
        using (new DataFolder(_player.Folder.Path, TimeSpan.Zero).Lock())
        {
            _player.TickUntil(status => status.Wave == 27);
            Assert.Equal([25], Waves);
        }

        _player.Restart();

        Assert.Equal([27], Waves);
    }

    [Fact]
    public void Loading_another_game_saves_the_one_in_play_and_loading_its_own_autosave_goes_back()
    {
        _player.Click("Play", "Start wave 1");
        _player.Tick(50);
        _player.Click("Menu", "Load", "Autosave", "Resume");
        Assert.Equal(0, _player.Game.Status.Tick);

        _player.Tick(70);
        _player.Click("Menu", "Load", "Previous game", "Menu", "Start screen", "Load", "Previous game");

        Assert.Equal(70, _player.Game.Status.Tick);
    }

    [Fact]
    public void Retries_are_kept_across_Continue_which_is_one_more_after_a_loss()
    {
        _player.Shell.Play(new(new Game(Map.Parse(Player.Field))));
        _player.Lose();
        _player.Press(Keys.T, Keys.Space);
        _player.TickUntil(status => status.Outcome == Outcome.Lost);
        Score first = Assert.Single(Data.Scores.Scores);

        _player.Click("Start screen", "Continue");
        _player.Build(TowerKind.Gun, new Cell(1, 1), new Cell(2, 1), new Cell(3, 1), new Cell(4, 1));
        _player.Press(Keys.Space);
        _player.TickUntil(status => status.Outcome == Outcome.Lost);

        Score best = Assert.Single(Data.Scores.Scores);
        Assert.True(best.Points > first.Points);
        Assert.Equal(2, best.Retries);
    }
}
