using QuaTD.Art;
using QuaTD.Board;
using QuaTD.Drawing;
using QuaTD.Loop;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Tests;

public sealed class DrawingTests : IDisposable
{
    private static readonly Cell OnTheRoute = new(4, 2);

    private readonly Player _player = Player.On();

    private Game Game => _player.Game;

    public void Dispose() => _player.Dispose();

    [Fact]
    public void The_route_shows_and_follows_the_maze()
    {
        Assert.True(_player.Look(OnTheRoute).Show(Palette.Cream));
        Assert.False(_player.Look(new Cell(4, 4)).Show(Palette.Cream));

        for (int y = 0; y < 4; y++)
        {
            Game.Build(new Cell(4, y), TowerKind.Gun);
        }

        Assert.True(_player.Look(new Cell(4, 4)).Show(Palette.Cream));
    }

    [Theory]
    [InlineData(27, 2)]
    [InlineData(128, 1)]
    public void A_view_that_was_scrolled_bit_by_bit_looks_like_one_drawn_afresh(int width, int zoom)
    {
        Random random = new(width);
        string Row(int y) => string.Concat(Enumerable.Range(0, width).Select(x => y % 7 != 3 ? "..=#."[random.Next(5)] : x == 0 ? 'S' : x % 9 == 8 ? 'E' : '.'));
        using Player player = Player.On(string.Join('\n', Enumerable.Range(0, width * 2 / 3).Select(Row)));
        player.Press([.. Enumerable.Repeat(Keys.Oemplus, zoom)]);
        Camera camera = player.Playing.Board.Camera;
        // A jump further than the view is wide, and then steps that end at every place within a cell.
        foreach (Size step in (Size[])[new(2000, 0), new(-500, 90), .. Enumerable.Repeat(new Size(3, -2), 30), .. Enumerable.Repeat(new Size(-2, 3), 30)])
        {
            player.Draw();
            camera.Drag(step);
        }
        int[] scrolled = player.Look(camera.Viewport);

        // Any change of the maze has the terrain drawn anew.
        Cell grass = Enumerable.Range(0, width).Select(x => new Cell(x, 0)).First(cell => player.Game.Build(cell, TowerKind.Gun) == Refusal.None);
        player.Game.Sell(grass);

        Assert.True(scrolled.AsSpan().SequenceEqual(player.Look(camera.Viewport)));
    }

    [Fact]
    public void A_stretch_that_many_routes_share_is_drawn_once()
    {
        using Player one = Player.On("===S........E"), four = Player.On("SSSS........E");
        Rectangle shared = Rectangle.Union(one.Playing.Board.Camera.AreaOf(new Cell(6, 0)), one.Playing.Board.Camera.AreaOf(new Cell(9, 0)));

        // The marks are translucent, so each further coat would show.
        Assert.Equal(one.Look(shared), four.Look(shared));
    }

    [Fact]
    public void A_ghost_shows_the_route_it_would_make_or_that_it_is_refused()
    {
        Cell detour = Game.PreviewBuild(OnTheRoute, TowerKind.Gun).Routes[0].Cells[4];
        _player.Click("Gun");

        _player.Mouse(InputKind.Move, _player.PixelOf(OnTheRoute));
        Assert.True(_player.Look(detour).Show(Palette.Gold.Mix(Palette.White, 0.14f)));
        Assert.False(_player.Look(OnTheRoute).Show(Palette.Bad));

        _player.Mouse(InputKind.Move, _player.PixelOf(new Cell(0, 2)));
        Assert.True(_player.Look(new Cell(0, 2)).Show(Palette.Bad.Darker(0.15f)));
    }

    [Fact]
    public void Creeps_are_drawn_between_ticks()
    {
        _player.Press(Keys.N);
        _player.TickUntil(_ => Game.Creeps is [{ Position.X: > 4.5f }, ..]);

        int[] now = _player.Look(OnTheRoute);

        Assert.True(now.Show(CreepArt.ColorOf(CreepKind.Normal)));
        Assert.Equal(now, _player.Look(OnTheRoute));
        Assert.NotEqual(now, _player.Look(OnTheRoute, alpha: 0));
    }

    [Fact]
    public void A_creep_that_is_turned_back_looks_different_and_the_player_is_told_why()
    {
        using Player player = Player.On("..........\n.########.\nS........E");
        player.Press(Keys.N);
        player.TickUntil(_ => player.Game.Creeps is [{ Position.X: > 6.5f }, ..]);
        Assert.True(player.Look(new Cell(6, 2)).Show(CreepArt.ColorOf(CreepKind.Normal)));

        player.Build(TowerKind.Gun, new Cell(8, 2));
        player.Tick(1);

        Assert.True(player.Game.Creeps[0].IsTurnedBack);
        Assert.False(player.Look(new Cell(6, 2)).Show(CreepArt.ColorOf(CreepKind.Normal)));
        Assert.Contains("cannot be hit", player.Shell.Toast.Text, StringComparison.Ordinal);
    }

    [Fact]
    public void Every_kind_has_an_outline_of_its_own()
    {
        AssertDistinct([.. TowerArt.Variants.Where(tower => tower.Level is 1 or Rules.TowerLevels).Select(tower => TowerArt.Turret(tower.Kind, tower.Level, tower.Branch))]);
        AssertDistinct([.. Enum.GetValues<CreepKind>().Select(kind => CreepArt.Body(kind))]);

        void AssertDistinct(Figure[] figures)
        {
            bool[][] outlines = [.. figures.Select(OutlineOf)];
            foreach ((bool[] a, bool[] b) in outlines.SelectMany((a, i) => outlines[..i].Select(b => (a, b))))
            {
                double shared = (double)a.Zip(b).Count(pair => pair.First && pair.Second) / a.Zip(b).Count(pair => pair.First || pair.Second);
                Assert.InRange(shared, 0, 0.8);
            }
        }

        bool[] OutlineOf(Figure figure)
        {
            _player.Canvas.Clear(Color.White);
            Sprite sprite = figure.ToSprite(36);
            _player.Canvas.Draw(sprite, new Point(32, 32) - (sprite.Size / 2), Color.Black);
            using Bitmap picture = _player.Canvas.ToBitmap();
            return [.. picture.PixelsIn(new Rectangle(0, 0, 64, 64)).Select(pixel => (pixel & 0xFF) < 100)];
        }
    }

    [Theory]
    [InlineData(9_999_999, "9,999,999")]
    [InlineData(12_345_678, "12.3 M")]
    [InlineData(9_876_543_210_000, "9,876.5 B")]
    [InlineData(long.MaxValue, "9.22e18")]
    public void A_number_of_any_size_is_short(long number, string shown) => Assert.Equal(shown, Line.Of($"{number}").ToString());

    [Fact]
    public void After_one_digit_no_number_allocates()
    {
        Typeface typeface = new(15, bold: true);
        typeface.Measure("1");

        long before = GC.GetAllocatedBytesForCurrentThread();
        typeface.Draw(_player.Canvas, "+2,345.6 −7,890", new Point(20, 20), Color.White);

        Assert.Equal(before, GC.GetAllocatedBytesForCurrentThread());
    }

    [Fact]
    public void A_frame_of_battle_allocates_nothing()
    {
        _player.Build(TowerKind.Cannon, new Cell(3, 1));
        _player.Build(TowerKind.Frost, new Cell(4, 1));
        _player.Build(TowerKind.Gun, new Cell(5, 1));
        _player.Build(TowerKind.Beacon, new Cell(4, 0));
        _player.Mouse(InputKind.Move, _player.PixelOf(new Cell(6, 0)));
        _player.Press(Keys.N);
        Game.AddPracticeCreeps(CreepKind.Swarm, 20, 10);
        while (!_player.Playing.Board.Sprites.IsPrepared)
        {
            _player.Playing.Board.Sprites.PrepareNext();
        }
        // By the countdown, every word of the panels has been seen.
        while (Game.Status.NextWaveTicks == 0)
        {
            Frame();
        }
        Array.ForEach(Enum.GetValues<CreepKind>(), kind => Game.AddPracticeCreeps(kind, 2, 60));
        int kills = Game.Status.Kills;

        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 200; i++)
        {
            Frame();
        }
        long allocated = GC.GetAllocatedBytesForCurrentThread() - before;

        Assert.Equal(0, allocated);
        Assert.True(_player.Shell.IsRunning && Game.Status.Kills > kills);

        void Frame()
        {
            _player.Tick(1);
            _player.Draw(0.5f);
        }
    }
}
