using System.Globalization;
using QuaTD.Art;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Tests;

public sealed class TowerPanelTests : IDisposable
{
    private static readonly Cell Spot = new(4, 1);

    private readonly Player _player = Player.On(Player.Field.Replace("gold: 500", "gold: 90000", StringComparison.Ordinal), Ui.SmallestLayout);

    public static TheoryData<TowerKind> Kinds => [.. Enum.GetValues<TowerKind>()];

    private Game Game => _player.Game;

    public void Dispose() => _player.Dispose();

    [Theory]
    [MemberData(nameof(Kinds))]
    public void Each_tower_reaches_either_final_upgrade_and_no_text_is_cut_short_on_the_way(TowerKind kind)
    {
        foreach (Keys key in (Keys[])[Keys.D1 + (int)kind, Keys.Up, Keys.Enter, Keys.U, Keys.U])
        {
            _player.Press(key);
            AssertReadable();
        }
        Assert.Contains(Rules.Describe(kind, Branch.A), _player.Texts);
        Assert.Contains(Rules.Describe(kind, Branch.B), _player.Texts);

        _player.Click(Rules.NameOf(kind, Branch.A));
        Assert.Equal(Branch.A, Game.GetTowerAt(Spot)?.Branch);
        AssertReadable();
        _player.Press(Keys.Z, Keys.I);
        Assert.Equal(Branch.B, Game.GetTowerAt(Spot)?.Branch);
        Assert.Contains(Rules.NameOf(kind, Branch.B), _player.Texts);
        AssertReadable();

        void AssertReadable() => Assert.DoesNotContain(_player.Texts, text => text.EndsWith('…'));
    }

    [Fact]
    public void A_dearer_tower_is_built_over_a_cheaper_one_for_the_difference()
    {
        _player.Build(TowerKind.Gun, Spot);
        int gold = Game.Status.Gold, difference = Rules.GetStats(TowerKind.Cannon, 1).Cost - Rules.GetStats(TowerKind.Gun, 1).Cost;
        _player.Click("Cannon");

        _player.Mouse(InputKind.Move, _player.PixelOf(Spot));
        Assert.Contains($"Build over it for {difference} gold", _player.Texts);
        _player.Click(Spot);

        Assert.Equal((TowerKind.Cannon, gold - difference), (Game.GetTowerAt(Spot)?.Kind, Game.Status.Gold));
    }

    [Fact]
    public void A_cheaper_tower_in_hand_only_selects_a_dearer_one()
    {
        _player.Build(TowerKind.Cannon, Spot);

        _player.Build(TowerKind.Gun, Spot);

        Assert.Equal((TowerKind.Cannon, Spot), (Game.GetTowerAt(Spot)?.Kind, _player.Playing.Selection.Tower));
    }

    [Fact]
    public void Undo_works_until_the_game_runs_and_then_says_why_not()
    {
        _player.Build(TowerKind.Gun, Spot, new Cell(6, 1), new Cell(6, 1));
        _player.Press(Keys.Control | Keys.Z);
        Assert.Equal(1, Game.Towers.Length);
        Assert.True(_player.Playing.Selection.IsEmpty);

        _player.Press(Keys.N);
        _player.Tick(1);
        _player.Press(Keys.Z);

        Assert.Equal(1, Game.Towers.Length);
        Assert.Equal(Rules.Explain(Refusal.NothingToUndo), _player.Shell.Toast.Text);
    }

    [Fact]
    public void A_tower_shows_the_damage_that_it_has_dealt_and_a_beacons_help()
    {
        _player.Build(TowerKind.Beacon, new Cell(4, 0));
        _player.Build(TowerKind.Cannon, Spot, Spot);
        _player.Press(Keys.N);
        _player.TickUntil(status => status.Kills > 1);
        Tower cannon = Game.GetTowerAt(Spot)!.Value;

        string record = string.Create(CultureInfo.InvariantCulture, $"{cannon.DamageDealt:N0} damage · {cannon.Kills} kills");
        Assert.Contains(record, _player.Texts);
        Assert.Contains($"+{cannon.BoostPercent}% damage", _player.Texts);
        // An effect of the last kill can cover the arrow.
        _player.Time.Now += TimeSpan.FromSeconds(2);
        Assert.True(_player.Look(Spot).Show(Palette.Rose));

        // Pointing at it is enough.
        _player.Press(Keys.Escape);
        Assert.Contains(record, _player.Texts);
    }

    [Fact]
    public void Pointing_at_a_creep_shows_its_health()
    {
        _player.Build(TowerKind.Gun, new Cell(2, 1));
        _player.Press(Keys.Escape, Keys.N);
        _player.TickUntil(_ => Game.Creeps is [var first, ..] && first.Health < first.MaxHealth);
        Creep creep = Game.Creeps[0];
        string label = $"{Rules.NameOf(creep.Kind)} · {creep.Health} / {creep.MaxHealth} HP";
        Assert.DoesNotContain(label, _player.Texts);

        _player.Mouse(InputKind.Move, _player.Playing.Board.Camera.PixelOf(creep.Position));

        Assert.Contains(label, _player.Texts);
    }
}
