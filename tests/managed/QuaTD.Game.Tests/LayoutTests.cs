using QuaTD.Board;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Tests;

public sealed class LayoutTests
{
    private static readonly string HugeMap = string.Join('\n', Enumerable.Range(0, 128).Select(y =>
        (y == 0 ? "S" : ".") + new string('.', 126) + (y == 127 ? "E" : ".")));

    [Theory]
    [InlineData(1280, 720, 96)]
    [InlineData(1920, 1080, 144)]
    [InlineData(624, 381, 96)]
    [InlineData(700, 1100, 96)]
    [InlineData(2560, 600, 96)]
    public void On_every_screen_the_controls_fit_do_not_overlap_and_have_keys_of_their_own(int width, int height, int dpi)
    {
        using Player player = new(new Size(width, height), dpi);
        Rectangle window = new(0, 0, width, height);
        Tour(player, () =>
        {
            List<Widget> widgets = player.Widgets;
            Assert.NotEmpty(widgets);
            Assert.Distinct(widgets.Select(widget => widget.Key));
            Assert.All(widgets, widget => Assert.True(window.Contains(widget.Area), widget.Name));
            Assert.All(widgets, widget => Assert.Single(widgets, other => other.Area.IntersectsWith(widget.Area)));
        });
    }

    [Theory]
    [InlineData(1, 1)]
    [InlineData(900, 12)]
    public void A_window_too_small_to_read_still_plays(int width, int height)
    {
        using Player player = new(new Size(width, height));

        Tour(player, () => Assert.NotEmpty(player.Widgets));
    }

    [Fact]
    public void A_huge_map_shows_whole_and_zooms_in_on_the_mouse()
    {
        using Player player = Player.On(HugeMap);
        Camera camera = player.Playing.Board.Camera;
        Assert.Equal(new Rectangle(0, 0, 128, 128), camera.VisibleCells);
        Point mouse = player.PixelOf(new Cell(70, 60));

        player.Mouse(InputKind.Wheel, mouse, wheel: 120 * 20);

        Assert.False(camera.CanZoomIn);
        Assert.Equal(new Cell(70, 60), camera.CellAt(mouse));
    }

    [Fact]
    public void The_view_follows_the_keyboard_cursor_to_the_far_corner()
    {
        using Player player = Player.On(HugeMap);
        player.Press([.. Enumerable.Repeat(Keys.Oemplus, 7)]);

        player.Press([.. Enumerable.Repeat(Keys.Shift | Keys.Right, 20), .. Enumerable.Repeat(Keys.Shift | Keys.Up, 20)]);

        Camera camera = player.Playing.Board.Camera;
        Assert.Equal(new Cell(127, 0), player.Playing.Selection.Cursor);
        Assert.True(camera.Viewport.Contains(camera.AreaOf(new Cell(127, 0))));
        Assert.False(camera.VisibleCells.Contains(64, 64));
    }

    /// <summary>Visits every screen by keyboard, and draws and checks each.</summary>
    private static void Tour(Player player, Action check)
    {
        Keys[][] steps =
        [
            [], [Keys.F1], [Keys.Escape, Keys.O], [Keys.Escape, Keys.F9], [Keys.Escape, Keys.S], [Keys.Escape, Keys.M],
            [Keys.Escape, Keys.Enter], [Keys.D5, Keys.Up],
            [Keys.Enter, Keys.Enter], [Keys.S], [Keys.Escape, Keys.M], [Keys.F5], [Keys.D1, Keys.F5, Keys.D1],
            [Keys.Escape, Keys.Escape, Keys.Escape],
        ];
        foreach (Keys[] keys in steps)
        {
            player.Press(keys);
            player.Draw();
            check();
        }
        player.Lose();
        player.Draw();
        check();
    }
}
