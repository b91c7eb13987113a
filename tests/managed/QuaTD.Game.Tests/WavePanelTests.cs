using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Screens.Playing;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Tests;

public sealed class WavePanelTests : IDisposable
{
    // Only flyers cross the rock.
    private const string Pass = "lives: 999\n\n.........\n....#....\nS...#...E\n....#....\n.........";

    private static readonly Cell Rock = new(4, 2);

    private readonly Player _player = Player.On(Pass);

    private Game Game => _player.Game;

    private bool ShowsFlightLine => _player.Look(Rock).Show(Palette.Air.Lighter(0.2f));

    public void Dispose() => _player.Dispose();

    [Fact]
    public void A_retry_shows_the_wave_that_is_retried_and_its_flight_line()
    {
        int raid = FirstWave(wave => HasFlyers(wave) && !HasFlyers(wave + 1));
        Assert.False(ShowsFlightLine);
        SkipToBreakBefore(raid);
        _player.Press(Keys.N);
        _player.Tick(60);

        _player.Press(Keys.M, Keys.T);

        Assert.Contains($"NOW: WAVE {raid}", _player.Texts);
        Assert.True(ShowsFlightLine);
        AssertLists(raid);
    }

    [Fact]
    public void The_later_waves_stay_however_many_groups_the_next_has()
    {
        foreach (int groups in (int[])[1, 2, 3])
        {
            int wave = FirstWave(wave => wave > Game.Status.Wave && Game.GetWave(wave).Length == groups);
            SkipToBreakBefore(wave);

            Assert.Contains("THEN", _player.Texts);
            AssertLists(wave);
        }
    }

    [Fact]
    public void Pointing_at_a_later_wave_tells_what_it_holds()
    {
        Rectangle call = _player["Start wave 1"].Area;
        Assert.DoesNotContain("Wave 7", _player.Texts);

        _player.Mouse(InputKind.Move, new Point(call.Right - 15, call.Top - 20));

        Assert.Contains("Wave 7", _player.Texts);
        AssertLists(7);
    }

    [Fact]
    public void No_text_about_a_wave_is_cut_short()
    {
        List<string> texts = [];
        _player.Draw();
        _player.Shell.Ui.TextDrawn = texts.Add;

        foreach (int wave in Enumerable.Range(1, 60).Append(Rules.MaxWave))
        {
            WaveTooltip.Draw(_player.Shell.Ui, new Point(900, 700), wave, Game.GetWave(wave));
            foreach (WaveGroup group in Game.GetWave(wave))
            {
                WaveGroupRow.Draw(_player.Shell.Ui, new Rectangle(0, 0, 252, 45), group);
            }
        }

        Assert.All(Enum.GetValues<CreepKind>(), kind => Assert.Contains(Rules.Describe(kind), texts));
        Assert.DoesNotContain(texts, text => text.EndsWith('…'));
    }

    [Fact]
    public void The_last_wave_shows_as_it_enters_and_endless_play_shows_those_after_it()
    {
        _player.Shell.Play(new(new Game(Map.BuiltIn[0], Difficulty.Easy, seed: 1)));
        AutoplayUntil(status => status.Wave == status.WaveCount);
        Assert.Contains("NOW: WAVE 30", _player.Texts);
        Assert.DoesNotContain("THEN", _player.Texts);

        AutoplayUntil(status => status.Outcome == Outcome.Won);
        Assert.Equal(Refusal.None, Game.ContinueEndless());
        Game.TakeEvents();

        Assert.Contains("NEXT: WAVE 31", _player.Texts);
        Assert.Contains("THEN", _player.Texts);
        AssertLists(31);
        _player.Press(Keys.N);
        Assert.Contains("31 / ∞", _player.Texts);
    }

    [Theory]
    [InlineData(20270102UL)]
    [InlineData(ulong.MaxValue)]
    public void The_seed_shows_in_the_narrowest_window(ulong seed)
    {
        using Player player = new(Ui.SmallestLayout);

        player.Shell.Play(new(new Game(Map.BuiltIn[0], Difficulty.Normal, seed)));

        Assert.Contains($"Seed {seed}", player.Texts);
    }

    private bool HasFlyers(int wave) => Game.GetWave(wave).ToArray().Any(group => group.Flies);

    private int FirstWave(Func<int, bool> condition) => Enumerable.Range(1, Game.Status.WaveCount - 1).First(condition);

    private void SkipToBreakBefore(int wave)
    {
        while (Game.Status.Wave < wave - 1)
        {
            Assert.Equal(Refusal.None, Game.CallWave());
            while (Game.Status is { Outcome: Outcome.Playing, IsWaveEntering: true })
            {
                Game.Step();
            }
        }
        Game.TakeEvents();
    }

    private void AutoplayUntil(Func<GameStatus, bool> condition)
    {
        while (!condition(Game.Status))
        {
            Assert.Equal(Outcome.Playing, Game.Status.Outcome);
            Game.Autoplay(30);
        }
    }

    private void AssertLists(int wave)
    {
        List<string> texts = _player.Texts;
        Assert.All(Game.GetWave(wave).ToArray(), group => Assert.Contains($"{group.Count} × {Rules.NameOf(group.Kind)}", texts));
    }
}
