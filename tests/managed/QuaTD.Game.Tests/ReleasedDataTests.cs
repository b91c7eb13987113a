using QuaTD.Simulation;
using QuaTD.Storage;

namespace QuaTD.Tests;

/// <summary>The folder that release 0.1.0 wrote in play. Neither it nor these figures ever change.</summary>
public sealed class ReleasedDataTests : IDisposable
{
    private readonly Player _player = new();

    public ReleasedDataTests()
    {
        _player.Folder.Fill("release-0.1.0");
        _player.Restart();
    }

    public void Dispose() => _player.Dispose();

    [Theory]
    [InlineData("Autosave", "Canyon", Difficulty.Easy, 2, 1364, 239, 390, 0, 16, 1036)]
    [InlineData("Previous game", "Crossroads", Difficulty.Normal, 25, 53_472, 371, 48_360, 132, 11, 52_688)]
    [InlineData("Slot 1", "Canyon", Difficulty.Easy, 1, 202, 200, 0, 0, 5, 0)]
    public void Each_game_opens_whole_plays_on_and_can_be_retried(
        string save, string map, Difficulty difficulty, int wave, long tick, int gold, long score, int towers, int creeps, long waveStart)
    {
        _player.Click("Load", save);

        Game game = _player.Game;
        Assert.Equal((map, difficulty, wave, tick), (game.Map.Name, game.Status.Difficulty, game.Status.Wave, game.Status.Tick));
        Assert.Equal((gold, score, 20, towers, creeps), (game.Status.Gold, game.Status.Score, game.Status.Lives, game.Towers.Length, game.Creeps.Length));
        _player.Press(Keys.Space);
        _player.Tick(60);
        Assert.Equal(tick + 60, game.Status.Tick);
        _player.Press(Keys.M, Keys.T);
        Assert.Equal(waveStart, _player.Game.Status.Tick);
    }

    [Fact]
    public void Everything_is_there_at_first_and_after_a_new_game()
    {
        AssertEverythingIsThere();
        Assert.Equal("Wave 2 · Easy · Canyon", _player.Shell.Data.LatestGame!.Value!.Summary);

        _player.Click("Hard", "Easy");
        _player.Shell.Play(new(new Game(Map.Parse(Player.Field))));
        _player.Lose();
        _player.Restart();

        AssertEverythingIsThere();
        Assert.Equal(3, _player.Shell.Data.Scores.Scores.Count);
    }

    private void AssertEverythingIsThere()
    {
        PlayerData data = _player.Shell.Data;
        Assert.Equal(new Settings(PauseInBackground: false, ShowHints: false, FrameRate: null, Difficulty.Easy), data.Settings);
        Assert.True(data.Scores.Best(Map.BuiltIn[0], Difficulty.Normal, scale: 1) is [{ Points: 99_950, Wave: 30, Won: true }]);
        Assert.True(data.Scores.Best(Map.BuiltIn[0], Difficulty.Hard, scale: 1) is [{ Points: 260, Wave: 2, Won: false }]);
        _player.Click("Load");
        Assert.Superset(new HashSet<string> { "Wave 2 · Easy · Canyon", "Wave 25 · Normal · Crossroads", "Wave 1 · Easy · Canyon" }, _player.Texts.ToHashSet());
        _player.Click("Back");
    }
}
