using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Tests;

public sealed class WallTests : IDisposable
{
    private readonly Player _player = Player.On();

    public WallTests() => _player.Click("Gun");

    private Cell[] Built => [.. _player.Game.Towers.ToArray().Select(tower => tower.Cell)];

    public void Dispose() => _player.Dispose();

    [Fact]
    public void A_quick_drag_builds_a_wall_without_gaps_and_never_seals_the_route()
    {
        Drag(new(4, 0), new(4, 4));

        Assert.Equal([new(4, 0), new(4, 1), new(4, 2), new(4, 3)], Built);
        Assert.Equal(Rules.Explain(Refusal.SealsSpawn), _player.Shell.Toast.Text);
    }

    [Fact]
    public void A_wobbly_drag_builds_a_straight_wall()
    {
        Drag(new(1, 1), new(1, 2), new(2, 2), new(3, 0), new(4, 1), new(6, 2), new(5, 0));

        Assert.Equal([new(1, 1), new(2, 1), new(3, 1), new(4, 1), new(5, 1)], Built);
    }

    [Fact]
    public void A_slanting_drag_builds_a_diagonal_wall()
    {
        Drag(new(6, 0), new(5, 0), new(3, 3));

        Assert.Equal([new(6, 0), new(5, 1), new(4, 2), new(3, 3)], Built);
    }

    [Fact]
    public void A_drag_from_a_tower_extends_its_wall_and_a_click_selects_it()
    {
        _player.Click(new Cell(4, 0));

        Drag(new(4, 0), new(4, 2));
        Assert.Equal([new(4, 0), new(4, 1), new(4, 2)], Built);
        Assert.Equal(TowerKind.Gun, _player.Playing.Selection.Tool);

        _player.Click(new Cell(4, 1));
        Assert.Equal(new Cell(4, 1), _player.Playing.Selection.Tower);
    }

    [Fact]
    public void A_click_that_wobbles_into_the_next_cell_builds_one_tower()
    {
        Rectangle cell = _player.Playing.Board.Camera.AreaOf(new Cell(4, 1));

        _player.Mouse(InputKind.Press, new Point(cell.Right - 1, cell.Y + 9), MouseButtons.Left);
        _player.Mouse(InputKind.Move, new Point(cell.Right + 3, cell.Y + 9), MouseButtons.Left);
        _player.Mouse(InputKind.Release, new Point(cell.Right + 3, cell.Y + 9), MouseButtons.Left);

        Assert.Single(Built);
    }

    [Fact]
    public void A_wall_shows_before_it_is_built_and_Escape_drops_it()
    {
        int[] bare = _player.Look(new Cell(2, 4));
        _player.Mouse(InputKind.Press, _player.PixelOf(new Cell(0, 4)), MouseButtons.Left);
        _player.Mouse(InputKind.Move, _player.PixelOf(new Cell(8, 4)), MouseButtons.Left);
        Assert.NotEqual(bare, _player.Look(new Cell(2, 4)));

        _player.Press(Keys.Escape);
        _player.Mouse(InputKind.Release, _player.PixelOf(new Cell(8, 4)), MouseButtons.Left);

        Assert.Single(Built);
    }

    [Fact]
    public void A_drag_past_the_edge_of_the_board_builds_up_to_it()
    {
        Point overThePanel = _player.PixelOf(new Cell(8, 0)) with { X = _player.Canvas.Size.Width - 5 };

        _player.Mouse(InputKind.Press, _player.PixelOf(new Cell(6, 0)), MouseButtons.Left);
        _player.Mouse(InputKind.Move, overThePanel, MouseButtons.Left);
        _player.Mouse(InputKind.Release, overThePanel, MouseButtons.Left);

        Assert.Equal([new(6, 0), new(7, 0), new(8, 0)], Built);
    }

    [Fact]
    public void A_wall_passes_over_cheaper_towers_without_replacing_them()
    {
        _player.Click(new Cell(1, 0));
        _player.Click("Cannon");

        Drag(new(0, 0), new(2, 0));

        Assert.Equal([TowerKind.Gun, TowerKind.Cannon, TowerKind.Cannon], _player.Game.Towers.ToArray().Select(tower => tower.Kind));
    }

    [Fact]
    public void Undo_takes_back_a_wall_as_one_step()
    {
        int gold = _player.Game.Status.Gold;
        _player.Click(new Cell(8, 4));
        Drag(new(0, 0), new(2, 0));
        Drag(new(2, 0), new(4, 0));
        _player.Click(new Cell(7, 4));

        foreach (int left in (int[])[6, 4, 1, 0])
        {
            _player.Click("Undo");
            Assert.Equal(left, Built.Length);
        }

        Assert.Equal(gold, _player.Game.Status.Gold);
    }

    [Fact]
    public void A_wall_from_before_the_game_ran_does_not_lend_its_length_to_a_later_undo()
    {
        Drag(new(0, 0), new(1, 0));
        _player.Press(Keys.N);
        _player.Tick(1);
        _player.Click(new Cell(4, 4));
        _player.Click(new Cell(6, 4));

        _player.Press(Keys.Z);

        Assert.Equal(3, Built.Length);
    }

    private void Drag(params Cell[] way)
    {
        _player.Mouse(InputKind.Press, _player.PixelOf(way[0]), MouseButtons.Left);
        Array.ForEach(way[1..], cell => _player.Mouse(InputKind.Move, _player.PixelOf(cell), MouseButtons.Left));
        _player.Mouse(InputKind.Release, _player.PixelOf(way[^1]), MouseButtons.Left);
    }
}
