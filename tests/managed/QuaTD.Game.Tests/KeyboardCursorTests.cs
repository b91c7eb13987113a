using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Tests;

public sealed class KeyboardCursorTests : IDisposable
{
    private static readonly Cell Middle = new(4, 2);
    private static readonly Cell Above = new(4, 1);

    private readonly Player _player = Player.On();

    private Game Game => _player.Game;

    public void Dispose() => _player.Dispose();

    [Fact]
    public void With_the_mouse_still_1_shows_a_cursor_and_Enter_builds_a_gun_there()
    {
        _player.Press(Keys.D1);
        Assert.Equal(Middle, _player.Playing.Selection.Cursor);

        _player.Press(Keys.Enter);

        Assert.Equal(TowerKind.Gun, Game.GetTowerAt(Middle)?.Kind);
    }

    [Fact]
    public void That_cursor_starts_on_open_ground()
    {
        using Player player = Player.On(".......\n..###..\nS.###.E\n..###..\n.......");

        player.Press(Keys.D1, Keys.Enter);

        Assert.Equal(1, player.Game.Towers.Length);
    }

    [Fact]
    public void Enter_with_no_cursor_shows_one_and_keeps_the_tower_in_hand()
    {
        _player.Click("Cannon");

        _player.Press(Keys.Enter);
        Assert.True(Game.Towers.IsEmpty);
        _player.Press(Keys.Enter);

        Assert.Equal(TowerKind.Cannon, Game.GetTowerAt(Middle)?.Kind);
    }

    [Theory]
    [InlineData(Keys.Enter)]
    [InlineData(Keys.None)]
    public void U_upgrades_the_tower_under_the_cursor(Keys selectOrKeepBuilding)
    {
        _player.Press(Keys.D1, Keys.Up, Keys.Enter, Keys.Down, Keys.Enter, selectOrKeepBuilding);

        _player.Press(Keys.Up, Keys.U);

        Assert.Equal((2, 1), (Game.GetTowerAt(Above)?.Level, Game.GetTowerAt(Middle)?.Level));
    }

    [Fact]
    public void No_key_acts_on_a_tower_that_the_cursor_has_left()
    {
        _player.Press(Keys.D1, Keys.Up, Keys.Enter, Keys.Enter, Keys.S);

        _player.Press(Keys.Left, Keys.Y, Keys.U, Keys.A);

        Assert.True(Game.GetTowerAt(Above) is { Level: 1, Targeting: Targeting.First });
    }

    [Fact]
    public void The_mouse_may_cross_other_towers_on_its_way_to_the_panel()
    {
        _player.Build(TowerKind.Gun, Above, Middle, Middle);

        _player.Mouse(InputKind.Move, _player.PixelOf(Above));
        _player.Click("Upgrade");

        Assert.Equal((1, 2), (Game.GetTowerAt(Above)?.Level, Game.GetTowerAt(Middle)?.Level));
    }
}
