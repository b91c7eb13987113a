using QuaTD.Screens.Dialogs;
using QuaTD.Simulation;
using QuaTD.Storage;

namespace QuaTD.Tests;

public sealed class ResultTests : IDisposable
{
    // Enough lives to win by letting everything through.
    private readonly Player _player = Player.On("name: Lane\ngold: 9000\nlives: 1500\n\n...\nS.E\n...");

    private ScoreBook Scores => _player.Shell.Data.Scores;

    public void Dispose() => _player.Dispose();

    [Fact]
    public void A_win_earns_stars_and_endless_play_goes_on_to_one_higher_score_even_after_a_restart()
    {
        PlayToTheEnd();
        Score won = Assert.Single(Scores.Scores);
        Assert.Equal((true, 30, _player.Game.Status.Stars, Rules.ScoreScale, 1UL), (won.Won, won.Wave, won.Stars, won.Scale, won.Seed));
        Assert.Superset(new HashSet<string> { "Victory!", "NEW BEST", "Lane · Normal · Seed 1" }, _player.Texts.ToHashSet());

        _player.Restart();
        _player.Click("Continue", "Endless play");
        Assert.True(_player.Shell.IsRunning);
        PlayToTheEnd();

        Score endless = Assert.Single(Scores.Scores);
        Assert.True(endless.Wave > 30 && endless.Points > won.Points);
        Assert.Equal(won.Stars, Scores.Stars(_player.Game.Map, Difficulty.Normal));
        Assert.Contains($"You held out to wave {endless.Wave}", _player.Texts);
        Assert.DoesNotContain(_player.Widgets, widget => widget.Name == "Endless play");
        _player.Click($"Retry wave {endless.Wave}");
        Assert.True(_player.Game.Status.IsEndless);
    }

    [Theory]
    [InlineData(Keys.M, Keys.X)]
    [InlineData(Keys.M, Keys.T)]
    [InlineData(Keys.F9, Keys.A)]
    public void An_endless_game_that_is_left_keeps_the_points_that_it_had_reached(params Keys[] leaving)
    {
        PlayToTheEnd();
        _player.Press(Keys.G, Keys.N);
        Assert.Equal(31, Assert.Single(Scores.Scores).Wave);
        long atWaveStart = _player.Game.Status.Score;
        foreach (Cell cell in from x in Enumerable.Range(0, 3) from y in (int[])[0, 2] select new Cell(x, y))
        {
            _player.Game.Build(cell, TowerKind.Sniper);
            Array.ForEach([Branch.None, Branch.None, Branch.B], branch => _player.Game.Upgrade(cell, branch));
        }
        _player.TickUntil(status => status.Score > atWaveStart);
        Assert.Equal(31, _player.Game.Status.Wave);
        long reached = _player.Game.Status.Score;

        _player.Press(leaving);
        _player.Restart();

        Assert.Equal((reached, true), (Assert.Single(Scores.Scores).Points, Scores.Scores[0].Won));
    }

    [Fact]
    public void An_Enter_or_a_click_that_was_meant_to_build_does_not_answer_the_result()
    {
        _player.Shell.Play(new(new Game(Map.Parse(Player.Field))));
        _player.Lose();

        _player.Press(Keys.Enter);
        _player.Click(_player["Play again"].Centre);
        Assert.IsType<ResultDialog>(_player.Shell.Top);

        _player.Time.Now += ResultDialog.GuardTime;
        _player.Press(Keys.Enter);
        Assert.Equal(Outcome.Playing, _player.Game.Status.Outcome);
    }

    [Fact]
    public void A_game_begun_in_release_0_1_0_ends_among_the_old_scores()
    {
        _player.Folder.Fill("release-0.1.0");
        _player.Restart();
        _player.Click("Continue", "Resume");

        PlayToTheEnd();

        Assert.Single(Scores.Best(_player.Game.Map, Difficulty.Easy, Score.OldScale));
        Assert.Empty(Scores.Best(_player.Game.Map, Difficulty.Easy, Rules.ScoreScale));
        Assert.Contains(_player.Texts, text => text.StartsWith("OLD SCORES", StringComparison.Ordinal));
    }

    private void PlayToTheEnd()
    {
        while (_player.Game.Status.Outcome == Outcome.Playing)
        {
            _player.Game.CallWave();
            _player.Tick(60);
        }
    }
}
