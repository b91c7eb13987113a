using QuaTD.Screens.Dialogs;
using QuaTD.Simulation;

namespace QuaTD.Tests;

public sealed class MenuKeyTests : IDisposable
{
    private readonly Player _player = new();

    private string Focused => Assert.Single(_player.Widgets, widget => _player.Shell.Ui.IsFocused(widget.Name, widget.Key)).Name;

    public void Dispose() => _player.Dispose();

    [Fact]
    public void Arrows_and_Enter_choose_and_start_a_game()
    {
        Assert.Equal("Play", Focused);

        _player.Press(Keys.Up, Keys.Right, Keys.Enter, Keys.Up, Keys.Right, Keys.Enter, Keys.Down, Keys.Down, Keys.Enter);

        Assert.Equal((Difficulty.Hard, 20310309UL), (_player.Game.Status.Difficulty, _player.Game.Status.Seed));
    }

    [Fact]
    public void After_a_shortcut_Enter_plays()
    {
        _player.Press(Keys.Down, Keys.D2, Keys.H, Keys.Enter);

        Assert.Same(Map.BuiltIn[1], _player.Game.Map);
    }

    [Theory]
    [InlineData]
    [InlineData(Keys.O)]
    [InlineData(Keys.F9)]
    [InlineData(Keys.Enter, Keys.M)]
    [InlineData(Keys.Enter, Keys.F5)]
    public void Tab_visits_every_control_either_way_and_the_arrows_reach_each(params Keys[] opening)
    {
        _player.Press(opening);
        string[] all = [.. _player.Widgets.Select(widget => widget.Name).Order()];
        Assert.Equal(all, Visit(all.Select(_ => Keys.Tab)));
        Assert.Equal(all, Visit(all.Select(_ => Keys.Shift | Keys.Tab)));

        Random wander = new(1);
        Assert.Equal(all, Visit(Enumerable.Range(0, 500).Select(_ => Keys.Left + wander.Next(4))));
    }

    [Fact]
    public void Enter_presses_the_button_that_looks_focused_and_the_board_keeps_its_arrows()
    {
        _player.Press(Keys.Enter, Keys.M, Keys.Enter);
        Assert.Same(_player.Playing, _player.Shell.Top);

        _player.Press(Keys.M, Keys.Down, Keys.Enter);
        Assert.IsType<SaveDialog>(_player.Shell.Top);

        _player.Press(Keys.Escape, Keys.Up, Keys.Up);
        Assert.Equal("Start screen", Focused);
        _player.Press(Keys.Escape, Keys.Up);
        Assert.NotNull(_player.Playing.Selection.Cursor);
    }

    [Fact]
    public void Enter_alone_never_replaces_a_save()
    {
        _player.Press(Keys.Enter, Keys.F5, Keys.Enter, Keys.F5, Keys.Enter);
        Assert.Equal("Cancel", Focused);

        _player.Press(Keys.Left, Keys.Enter);

        Assert.Same(_player.Playing, _player.Shell.Top);
    }

    private string[] Visit(IEnumerable<Keys> keys) =>
    [
        .. keys.Select(key =>
        {
            _player.Press(key);
            return Focused;
        }).Distinct().Order(),
    ];
}
