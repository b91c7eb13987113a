using System.Numerics;

namespace QuaTD.Simulation.Tests;

public sealed class GameTests : IDisposable
{
    private static readonly Cell Site = new(2, 1);

    private readonly Game _game = new(Map.Parse("gold: 500\nlives: 7\nS........E\n.........."), Difficulty.Hard);

    public void Dispose() => _game.Dispose();

    [Fact]
    public void A_new_game_waits_and_announces_its_first_wave()
    {
        _game.Step(1000);
        GameStatus status = _game.Status;
        Assert.Equal((0L, 500, 7, 0, 30), (status.Tick, status.Gold, status.Lives, status.Wave, status.WaveCount));
        Assert.Equal((true, Difficulty.Hard), (status.IsIdle, status.Difficulty));

        WaveGroup announced = _game.NextWave[0];
        Assert.Equal(Refusal.None, _game.CallWave());
        _game.Step(2);
        Creep creep = _game.Creeps[0];
        Assert.Equal((announced.Kind, announced.Health, Vector2.UnitX), (creep.Kind, creep.MaxHealth, creep.Heading));
        Assert.Equal(Rules.GetStats(creep.Kind).Speed / Rules.TicksPerSecond / 2, creep.Position.X - creep.PositionAt(0.5f).X, 1e-4);
        Assert.Equal((Refusal.WaveEntering, 1), (_game.Status.CallRefusal, _game.Status.CreepCount));
        Assert.True(_game.Status.IsWaveEntering);
        Assert.Equal(_game.GetWave(2), _game.NextWave);
    }

    [Fact]
    public void A_preview_gives_the_route_or_the_reason()
    {
        Assert.Equal(9, _game.Routes[0].Length);
        Cell[] previewed = [.. _game.PreviewBuild(new Cell(4, 0), TowerKind.Gun).Routes[0].Cells];
        Assert.Equal(Refusal.None, _game.Build(new Cell(4, 0), TowerKind.Gun));
        Assert.Equal(previewed, _game.Routes[0].Cells);
        Assert.Equal((new Cell(0, 0), new Cell(9, 0)), (_game.Routes[0].Spawn, _game.Routes[0].AirExit));

        BuildPreview sealing = _game.PreviewBuild(new Cell(4, 1), TowerKind.Gun);
        Assert.Equal("That would block the only route.", Rules.Explain(sealing.Refusal));
        Assert.True(sealing.Routes.IsEmpty);
    }

    [Fact]
    public void Routes_longer_than_the_first_buffer_come_whole()
    {
        string rows = string.Concat(Enumerable.Repeat("S" + new string('.', 126) + "E\n", 16));
        using var game = new Game(Map.Parse(rows));
        Assert.Equal(new Cell(127, 15), game.Routes[15].Cells[^1]);
        Assert.Equal(16, game.PreviewBuild(Site, TowerKind.Gun).Routes.Length);

        using var shared = new Game(Map.Parse("S.S...E"));
        Assert.Equal((7, 5, 1), (shared.Routes[0].OwnCells.Length, shared.Routes[1].Cells.Length, shared.Routes[1].OwnCells.Length));
    }

    [Fact]
    public void A_tower_shows_its_level_aim_and_sale()
    {
        _game.Build(Site, TowerKind.Sniper);
        _game.Upgrade(Site);
        _game.SetTargeting(Site, Targeting.Nearest);
        _game.CallWave();
        _game.Step(2);
        Tower tower = _game.GetTowerAt(Site)!.Value;
        Assert.Equal((TowerKind.Sniper, 2, Targeting.Nearest), (tower.Kind, tower.Level, tower.Targeting));
        Assert.Equal((true, true, false), (tower.Stats.IgnoresArmour, tower.Stats.HitsGround, tower.Stats.HitsAir));
        Vector2 toTarget = _game.Creeps[0].Position - Site.Centre;
        Assert.Equal(MathF.Atan2(toTarget.Y, toTarget.X), tower.AimRadians, 1e-4);
        Projectile shot = _game.Projectiles[0];
        Assert.Equal((2, Site.Centre, _game.Creeps[0].Position), (shot.Level, shot.Previous, shot.Destination));

        int gold = _game.Status.Gold;
        int ticks = _game.Status.SaleTicks;
        _game.Sell(Site);
        _game.Step(ticks / 2);
        Assert.Equal(0.5f, _game.Towers[0].SaleProgress);
        _game.Step(ticks / 2);
        Assert.Null(_game.GetTowerAt(Site));
        Assert.Equal(gold + tower.Refund + _game.GetWave(1)[0].Bounty, _game.Status.Gold);
    }

    [Fact]
    public void Building_over_a_tower_is_priced_and_can_be_undone()
    {
        _game.Build(Site, TowerKind.Gun);
        int difference = Rules.GetStats(TowerKind.Cannon, 1).Cost - Rules.GetStats(TowerKind.Gun, 1).Cost;
        BuildPreview preview = _game.PreviewBuild(Site, TowerKind.Cannon);
        Assert.Equal((Refusal.None, difference, true, 1), (preview.Refusal, preview.Cost, preview.Replaces, preview.Routes.Length));
        _game.Build(Site, TowerKind.Cannon);
        Assert.Equal((TowerKind.Cannon, 2), (_game.Towers[0].Kind, _game.Status.UndoCount));

        Assert.Equal(Refusal.None, _game.Undo());
        GameEvent undone = _game.TakeEvents()[^1];
        Assert.Equal((GameEventKind.Undone, Site.Centre, difference), (undone.Kind, undone.Position, undone.Amount));
        Assert.Equal(TowerKind.Gun, _game.Towers[0].Kind);
    }

    [Fact]
    public void A_final_upgrade_and_a_boost_show_on_the_tower_its_shots_and_its_target()
    {
        using var game = new Game(Map.Parse("gold: 5000\nS........E\n.........."));
        foreach ((Cell cell, TowerKind kind) in new[] { (Site, TowerKind.Frost), (new Cell(3, 1), TowerKind.Beacon) })
        {
            game.Build(cell, kind);
            game.Upgrade(cell);
            game.Upgrade(cell);
            Assert.Equal(Refusal.NeedsBranch, game.Upgrade(cell));
            Assert.Equal(Refusal.None, game.Upgrade(cell, Branch.B));
        }

        (Tower frost, TowerStats radar) = (game.Towers[0], game.Towers[1].Stats);
        Assert.Equal((Branch.B, radar.BoostPercent, false, 0f), (frost.Branch, frost.BoostPercent, radar.Shoots, radar.ShotsPerSecond));
        Assert.Equal(frost.Stats.Range + radar.RangeBoost, frost.Range, 1e-4);
        Assert.True(frost.Stats.BrittlePercent > 0 && radar.RangeBoost > 0);

        game.AddPracticeCreeps(CreepKind.Flying, 1, 100_000);
        game.Step();
        Assert.Equal((Branch.B, Branch.B), (game.Projectiles[0].Branch, game.TakeEvents()[^1].Branch));
        game.Step(20);
        Creep creep = game.Creeps[0];
        Assert.Equal((true, true, false), (creep.Flies, creep.IsBrittle, creep.IsTurnedBack));
        Assert.Equal(creep.MaxHealth - creep.Health, game.Towers[0].DamageDealt);
    }

    [Fact]
    public void The_seed_is_kept_and_decides_the_waves()
    {
        using var other = new Game(_game.Map, Difficulty.Hard, ulong.MaxValue);
        Assert.Equal(ulong.MaxValue, other.Status.Seed);
        static WaveGroup[] All(Game game) => [.. Enumerable.Range(1, 30).SelectMany(wave => game.GetWave(wave).ToArray())];
        Assert.NotEqual(All(_game), All(other));
        Assert.All(All(other), group => Assert.Equal(Rules.GetStats(group.Kind).Flies, group.Flies));
        Assert.False(other.GetWave(Rules.MaxWave).IsEmpty);
        Assert.StartsWith("wave", Assert.Throws<ArgumentException>(() => other.GetWave(0).Length).Message);
    }

    [Fact]
    public void Every_kind_has_a_name_and_a_line_that_fits_a_panel()
    {
        (string Name, string Line)[] labels =
        [
            .. from kind in Enum.GetValues<TowerKind>()
               from branch in Enum.GetValues<Branch>()
               select (Rules.NameOf(kind, branch), Rules.Describe(kind, branch)),
            .. Enum.GetValues<CreepKind>().Select(kind => (Rules.NameOf(kind), Rules.Describe(kind))),
        ];
        Assert.Distinct(labels.Select(label => label.Name));
        Assert.All(labels, label => Assert.InRange(label.Line.Length, 10, 36));
        Assert.Equal("Piercer", Rules.NameOf(TowerKind.Gun, Branch.B));
        Assert.True(Rules.GetStats(CreepKind.Splitter) is { SplitCount: > 1, SplitsInto: CreepKind.Swarm, HealPercent: 0, IsBoss: false });
        Assert.True(Rules.GetStats(CreepKind.Healer) is { HealPercent: > 0, HealRange: > 1 and < 10 });
        Assert.Equal(100, Rules.GetScorePercent(Difficulty.Normal));
    }

    [Fact]
    public void The_events_of_a_whole_game_account_for_its_gold_and_lives()
    {
        using var game = new Game(Map.BuiltIn[0]);
        var sums = new int[Enum.GetValues<GameEventKind>().Length];
        GameEventKind last = default;
        while (game.Status.Outcome == Outcome.Playing)
        {
            game.Autoplay(600);
            foreach (GameEvent happened in game.TakeEvents())
            {
                sums[(int)happened.Kind] += happened.Amount;
                last = happened.Kind;
            }
        }

        int Sum(params GameEventKind[] kinds) => kinds.Sum(kind => sums[(int)kind]);
        int income = Sum(GameEventKind.Kill, GameEventKind.WavePaid, GameEventKind.Sold);
        Assert.Equal(game.Map.Gold + income - Sum(GameEventKind.Built, GameEventKind.Upgraded), game.Status.Gold);
        Assert.Equal(game.Map.Lives - Sum(GameEventKind.Leak), game.Status.Lives);
        Assert.Equal(GameEventKind.Won, last);
        Assert.True(game.NextWave.IsEmpty);
        Assert.InRange(game.Status.Stars, 1, Rules.MaxStars);
        Assert.True(game.Towers.ToArray().Sum(tower => tower.DamageDealt) > 100_000);

        Assert.Equal(Refusal.None, game.ContinueEndless());
        Assert.Equal((Outcome.Playing, true, Rules.MaxWave), (game.Status.Outcome, game.Status.IsEndless, game.Status.LastWave));
        Assert.Equal(game.GetWave(31), game.NextWave);
    }

    [Fact]
    public void A_loaded_game_goes_on_as_the_original()
    {
        _game.Autoplay(3000);
        using var loaded = Game.Load(_game.Save());
        Assert.Equal(_game.Map.Fingerprint, loaded.Map.Fingerprint);
        _game.Autoplay(3000);
        loaded.Autoplay(3000);
        Assert.Equal(_game.ComputeHash(), loaded.ComputeHash());
    }

    [Fact]
    public void A_version_1_save_opens()
    {
        using var game = Game.Load(File.ReadAllBytes(Path.Combine(AppContext.BaseDirectory, "version-1.json")));
        Assert.Equal(("Crossroads", 15, 2), (game.Map.Name, game.Status.Wave, game.Routes.Length));
        Assert.Equal((1, 17_990L, Rules.ScoreScale), (game.Status.ScoreScale, game.Status.Score, _game.Status.ScoreScale));
    }

    [Fact]
    public void Failures_become_the_usual_exceptions()
    {
        Assert.StartsWith("The save is damaged", Assert.Throws<InvalidDataException>(() => Game.Load(_game.Save().AsSpan(0, 99))).Message);
        Assert.StartsWith("ticks", Assert.Throws<ArgumentException>(() => _game.Step(-1)).Message);
        _game.Dispose();
        Assert.Throws<ObjectDisposedException>(() => _game.Step());
    }

    [Fact]
    public void A_game_that_nobody_disposes_is_not_finalized_in_the_middle_of_its_last_call()
    {
        // The first array is too short, so it takes two calls.
        NativeArray<byte> save = new((game, bytes, capacity, out count) =>
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            return NativeMethods.td_game_save(game, bytes, capacity, out count);
        });
        Assert.Equal(_game.Save(), save.Read(GameHandle.Load(_game.Save())));
    }

    [Fact]
    public void A_steady_frame_allocates_nothing()
    {
        _game.Build(Site, TowerKind.Cannon);
        _game.AddPracticeCreeps(CreepKind.Boss, 1000, 1_000_000);
        int Frame()
        {
            _game.Step();
            return _game.Creeps.Length + _game.Projectiles.Length + _game.TakeEvents().Length + _game.NextWave.Length
                + _game.Routes[0].Cells.Length + _game.Towers[0].Stats.Cost + _game.GetTowerAt(Site)!.Value.Kills
                + Rules.NameOf(TowerKind.Gun).Length + _game.GetWave(77).Length
                + Rules.Explain(_game.PreviewBuild(new Cell(6, 1), TowerKind.Gun).Refusal).Length;
        }

        Assert.True(Frame() > 1000);
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 200; i++)
        {
            Frame();
        }

        Assert.Equal(before, GC.GetAllocatedBytesForCurrentThread());
    }
}
