using QuaTD.Simulation;

namespace QuaTD.Tests;

/// <summary>On a lane so long that wave 2 can be called while all of wave 1 is on its way.</summary>
public sealed class RetryTests
{
    [Fact]
    public void After_an_early_call_a_retry_goes_back_to_the_wave_that_took_the_last_life()
    {
        using Player player = LoseAfterAnEarlyCall(out ulong waveStart);

        player.Press(Keys.T);

        Assert.Equal(waveStart, player.Game.ComputeHash());
    }

    [Fact]
    public void So_does_Continue_which_counts_as_a_retry()
    {
        using Player player = LoseAfterAnEarlyCall(out ulong waveStart);

        player.Restart();
        player.Click("Continue");

        Assert.Equal((waveStart, 1), (player.Game.ComputeHash(), player.Playing.Match.ToScore().Retries));
    }

    [Fact]
    public void So_does_a_retry_of_a_game_that_was_saved_in_between()
    {
        using Player player = OnALane(lives: 3);
        CallEarly(player);
        player.Click("Menu", "Start screen", "Continue", "Resume");
        player.TickUntil(status => status.Outcome == Outcome.Lost);

        player.Click("Retry wave 1");

        Assert.Equal(0, player.Game.Status.Tick);
    }

    [Fact]
    public void A_wave_is_the_one_to_retry_once_the_creeps_before_it_have_gone()
    {
        using Player player = OnALane(lives: 100);
        CallEarly(player);
        ulong waveStart = player.Game.ComputeHash();
        int[] earlier = [.. player.Game.Creeps.ToArray().Select(creep => creep.Id)];
        int Left() => player.Game.Creeps.ToArray().Count(creep => earlier.Contains(creep.Id));

        player.TickUntil(_ => Left() == 1);
        Assert.Equal("Retry wave 1", RetryOffered(player));
        player.TickUntil(_ => Left() == 0);
        player.Click("Menu", "Retry wave 2");

        Assert.Equal(waveStart, player.Game.ComputeHash());
    }

    [Fact]
    public void What_a_splitter_leaves_belongs_to_its_wave()
    {
        using Player player = OnALane(lives: 100);
        player.TickUntil(status => status is { CreepCount: 0, NextWaveTicks: > 0 });
        player.Game.AddPracticeCreeps(CreepKind.Splitter, 1, health: 1);
        player.Tick(1);
        player.Press(Keys.N);

        player.Game.Build(new Cell(1, 1), TowerKind.Sniper);
        player.TickUntil(status => status.Kills > 0);

        Assert.Contains(player.Game.Creeps.ToArray(), creep => creep.Kind == CreepKind.Swarm);
        Assert.Equal("Retry wave 1", RetryOffered(player));
    }

    private static Player OnALane(int lives)
    {
        Player player = Player.On($"lives: {lives}\n\nS{new string('=', 30)}E\n#.{new string('#', 30)}");
        player.Press(Keys.N);
        return player;
    }

    private static Player LoseAfterAnEarlyCall(out ulong firstWaveStart)
    {
        Player player = OnALane(lives: 3);
        firstWaveStart = player.Game.ComputeHash();
        CallEarly(player);
        player.TickUntil(status => status.Outcome == Outcome.Lost);
        return player;
    }

    private static void CallEarly(Player player)
    {
        player.TickUntil(status => !status.IsWaveEntering);
        player.Click("Call early");
    }

    private static string RetryOffered(Player player)
    {
        player.Press(Keys.M);
        string name = player.Widgets.Single(widget => widget.Key == Keys.T).Name;
        player.Press(Keys.M);
        return name;
    }
}
