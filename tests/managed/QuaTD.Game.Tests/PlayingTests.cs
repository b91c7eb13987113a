using QuaTD.Screens.Dialogs;
using QuaTD.Simulation;

namespace QuaTD.Tests;

public sealed class PlayingTests : IDisposable
{
    private static readonly Cell Spot = new(4, 1);

    private readonly Player _player = Player.On();

    private Game Game => _player.Game;

    public void Dispose() => _player.Dispose();

    [Fact]
    public void The_mouse_alone_builds_upgrades_aims_sells_and_calls_a_wave()
    {
        _player.Build(TowerKind.Cannon, Spot);
        _player.Click(Spot);
        _player.Click("Upgrade", "Aim");
        AssertAnUpgradedCannonAimsLast();

        _player.Click("Sell", "Yes, sell", "Start wave 1", "4×", "Pause");
        AssertSoldAndPausedInWave1();
    }

    [Fact]
    public void The_keyboard_alone_does_the_same()
    {
        _player.Press(Keys.D2, Keys.Up, Keys.Enter, Keys.Enter, Keys.U, Keys.A);
        AssertAnUpgradedCannonAimsLast();

        _player.Press(Keys.S, Keys.Y, Keys.N, Keys.E, Keys.Space);
        AssertSoldAndPausedInWave1();
    }

    [Fact]
    public void No_number_of_clicks_on_Sell_sells()
    {
        _player.Build(TowerKind.Gun, Spot, Spot);
        Point sell = _player["Sell"].Centre;

        for (int click = 0; click < 5; click++)
        {
            _player.Click(sell);
        }

        Assert.NotNull(Game.GetTowerAt(Spot));
    }

    [Fact]
    public void A_sale_is_confirmed_for_one_tower_only()
    {
        _player.Build(TowerKind.Gun, new Cell(1, 1), Spot, Spot);
        _player.Click("Sell");
        _player.Click(new Cell(1, 1));

        _player.Press(Keys.Y);

        Assert.Equal(2, Game.Towers.Length);
    }

    [Fact]
    public void A_refused_build_says_why()
    {
        _player.Build(TowerKind.Gun, [.. Enumerable.Range(0, 5).Select(y => new Cell(4, y))]);

        Assert.Equal(Rules.Explain(Refusal.SealsSpawn), _player.Shell.Toast.Text);
    }

    [Fact]
    public void Escape_and_a_right_click_cancel_before_Escape_opens_the_menu()
    {
        _player.Press(Keys.D1);
        _player.Click(_player.PixelOf(Spot), MouseButtons.Right);
        Assert.True(_player.Playing.Selection.IsEmpty);

        _player.Press(Keys.D1, Keys.Escape);
        Assert.True(_player.Playing.Selection.IsEmpty);
        Assert.Same(_player.Playing, _player.Shell.Top);

        _player.Press(Keys.Escape);
        Assert.IsType<MenuDialog>(_player.Shell.Top);
    }

    [Theory]
    [InlineData(Keys.Space, Keys.Space)]
    [InlineData(Keys.M, Keys.Escape)]
    [InlineData(Keys.F1, Keys.Escape)]
    [InlineData(Keys.F5, Keys.Escape)]
    [InlineData(Keys.F9, Keys.Escape)]
    public void The_pause_and_each_dialog_hold_the_game(Keys hold, Keys release)
    {
        _player.Press(Keys.N, hold);
        _player.Tick(10);
        Assert.Equal(0, Game.Status.Tick);

        _player.Press(release);
        _player.Tick(10);
        Assert.Equal(10, Game.Status.Tick);
    }

    [Fact]
    public void A_dialog_keeps_clicks_from_the_board()
    {
        _player.Press(Keys.D1, Keys.M);

        _player.Click(new Cell(0, 0));

        Assert.True(Game.Towers.IsEmpty);
    }

    [Fact]
    public void A_retry_goes_back_to_the_start_of_the_lost_wave_and_waits()
    {
        _player.Build(TowerKind.Flak, Spot);
        _player.Press(Keys.N);
        ulong waveStart = Game.ComputeHash();
        _player.Lose();
        Assert.IsType<ResultDialog>(_player.Shell.Top);

        _player.Click("Retry wave 1");

        Assert.Equal(waveStart, Game.ComputeHash());
        Assert.False(_player.Shell.IsRunning);
        Assert.Equal(1, _player.Playing.Match.ToScore().Retries);
    }

    [Fact]
    public void Hints_show_in_the_first_game_only()
    {
        using Player novice = new();
        novice.Click("Play");
        Assert.Contains(novice.Widgets, widget => widget.Name == "Hide");

        novice.Press(Keys.N);
        novice.Restart();
        novice.Click("Play");

        Assert.DoesNotContain(novice.Widgets, widget => widget.Name == "Hide");
    }

    [Fact]
    public void Hints_that_are_turned_on_in_mid_game_show_in_the_next()
    {
        _player.Press(Keys.N, Keys.M, Keys.O, Keys.H, Keys.Escape, Keys.Escape);
        _player.Build(TowerKind.Sniper, new Cell(3, 1), new Cell(4, 1), new Cell(5, 1));
        _player.TickUntil(status => status.Wave == 2);

        _player.Click("Menu", "Start screen", "Play");

        Assert.Contains(_player.Widgets, widget => widget.Name == "Hide");
    }

    [Theory]
    [InlineData(1280, 720)]
    [InlineData(700, 1100)]
    public void The_hint_covers_nothing_of_the_map(int width, int height)
    {
        using Player novice = new(new Size(width, height));
        novice.Shell.Play(new(new Game(Map.BuiltIn[0])));
        novice.Press(Keys.D1);

        for (int x = 3; x < 24; x++)
        {
            novice.Click(new Cell(x, 1));
            Assert.NotNull(novice.Game.GetTowerAt(new Cell(x, 1)));
            novice.Game.Sell(new Cell(x, 1));
        }

        Assert.False(novice["Hide"].Area.IntersectsWith(novice.Playing.Board.Camera.Viewport));
    }

    private void AssertAnUpgradedCannonAimsLast() =>
        Assert.True(Game.GetTowerAt(Spot) is { Kind: TowerKind.Cannon, Level: 2, Targeting: Targeting.Last });

    private void AssertSoldAndPausedInWave1()
    {
        Assert.True(Game.Towers.IsEmpty);
        Assert.Equal((1, 4, true), (Game.Status.Wave, _player.Playing.Match.Speed, _player.Playing.Match.IsPaused));
    }
}
