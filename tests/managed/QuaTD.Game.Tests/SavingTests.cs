using QuaTD.Play;
using QuaTD.Screens;
using QuaTD.Simulation;
using QuaTD.Storage;

namespace QuaTD.Tests;

public sealed class SavingTests : IDisposable
{
    private readonly Player _player = Player.On(Player.Field.Replace("lives: 3", "lives: 30", StringComparison.Ordinal));

    public SavingTests()
    {
        _player.Build(TowerKind.Gun, new Cell(4, 2));
        _player.Press(Keys.N);
        _player.Tick(200);
        _player.Shell.Data.FinishWriting();
    }

    private ulong Hash => _player.Game.ComputeHash();

    public void Dispose() => _player.Dispose();

    [Fact]
    public void A_save_loads_after_a_restart_as_the_same_game_paused_and_can_be_retried()
    {
        ulong saved = Hash;
        _player.Click("Menu", "Save", "Slot 2");

        _player.Restart();
        _player.Click("Load", "Slot 2");

        Assert.Equal(saved, Hash);
        Assert.False(_player.Shell.IsRunning);
        _player.Click("Menu", "Retry wave 1");
        Assert.Equal(0, _player.Game.Status.Tick);
    }

    [Fact]
    public void A_used_slot_is_replaced_only_after_asking()
    {
        _player.Press(Keys.F5, Keys.D1);
        byte[] first = File.ReadAllBytes(_player.Folder["save-1.json"]);
        _player.Tick(5);

        _player.Press(Keys.F5, Keys.D1, Keys.Escape);
        Assert.Equal(first, File.ReadAllBytes(_player.Folder["save-1.json"]));

        _player.Press(Keys.D1, Keys.Y);
        Assert.Equal(_player.Game.Save(), _player.Shell.Data.Slots[0].Read()[0].Value!.Present);
    }

    [Fact]
    public void After_a_crash_the_game_continues_from_the_start_of_its_wave()
    {
        _player.TickUntil(status => status.Wave == 2);
        ulong waveStart = Hash;
        _player.Tick(100);

        _player.Restart();
        _player.Click("Continue");

        Assert.Equal(waveStart, Hash);
    }

    [Fact]
    public void Leaving_for_the_start_screen_keeps_the_game_and_so_does_looking_at_another()
    {
        ulong left = Hash;

        _player.Click("Menu", "Start screen", "Play", "Menu", "Start screen", "Continue");

        Assert.Equal(left, Hash);
    }

    [Fact]
    public void Playing_another_game_keeps_the_previous_one()
    {
        ulong left = Hash;

        _player.Click("Menu", "Start screen", "Play", "Start wave 1", "Menu", "Start screen", "Load", "Previous game");

        Assert.Equal(left, Hash);
    }

    [Fact]
    public void Unreadable_files_are_reported_and_survive_a_whole_game()
    {
        string[] names = ["autosave.json", "scores.json", "settings.json"];
        Array.ForEach(names, name => File.WriteAllText(_player.Folder[name], "precious"));
        _player.Restart();
        Assert.All(names, name => Assert.Contains($"{name} cannot be read", _player.Message));

        _player.Click("OK", "Hard", "Play");
        _player.Lose();
        _player.Restart();

        Assert.All(names, name => Assert.Equal("precious", File.ReadAllText(_player.Folder[name])));
        Assert.Equal(Difficulty.Hard, _player.Shell.Settings.Difficulty);
        Assert.Single(_player.Shell.Data.Scores.Scores);
        Assert.NotNull(_player.Shell.Data.LatestGame);
    }

    [Fact]
    public void Loading_a_damaged_snapshot_says_so_and_leaves_the_game_in_play()
    {
        SavedGame whole = _player.Playing.Match.ToSave();
        _player.Shell.Data.Slots[0].Save(whole with { Present = whole.Present[..100] }, null);
        Match playing = _player.Playing.Match;

        _player.Press(Keys.F9, Keys.D1);

        Assert.Contains("save-1.json cannot be read", _player.Message);
        Assert.Same(playing, _player.Playing.Match);
    }

    [Fact]
    public void When_nothing_can_be_written_the_player_is_told_and_play_goes_on()
    {
        using BlockedWrites blocked = new(_player.Folder);

        _player.TickUntil(status => status.Wave == 2);
        _player.Shell.Data.FinishWriting();
        Assert.StartsWith("Autosave failed.", _player.Shell.Toast.Text);

        _player.Click("Menu", "Save", "Slot 1");
        Assert.Contains("Slot 1 is unchanged", _player.Message);

        _player.Click("OK", "Back", "Start screen");
        Assert.NotNull(_player.Shell.Playing);
        _player.Click("Leave anyway");
        Assert.IsType<StartScreen>(_player.Shell.Top);
    }
}
