using QuaTD.Screens;
using QuaTD.Screens.Dialogs;
using QuaTD.Storage.Files;
using QuaTD.Widgets;

namespace QuaTD.Tests;

/// <summary>While another copy of the game holds the lock, the window goes on drawing, and what was asked for happens afterwards.</summary>
public sealed class WaitingTests : IDisposable
{
    private readonly Player _player = Player.On();

    public WaitingTests()
    {
        _player.Press(Keys.N);
        _player.Shell.Data.FinishWriting();
    }

    public void Dispose() => _player.Dispose();

    [Fact]
    public void Saving_to_a_slot_holds_the_game_and_says_so_after_a_moment()
    {
        _player.Press(Keys.F5);
        using (HoldTheLock())
        {
            PressWithoutWaiting(Keys.D1);
            Assert.DoesNotContain("Saving…", _player.Texts);
            _player.Time.Now += TimeSpan.FromSeconds(1);
            Assert.Contains("Saving…", _player.Texts);
        }

        _player.Press(Keys.None);

        Assert.Equal("Saved in Slot 1", _player.Shell.Toast.Text);
        Assert.True(_player.Shell.IsRunning);
    }

    [Fact]
    public void Leaving_waits_for_the_autosave()
    {
        _player.Tick(5);
        using (HoldTheLock())
        {
            PressWithoutWaiting(Keys.M, Keys.X);
            Assert.IsType<MenuDialog>(_player.Shell.Top);
        }

        _player.Press(Keys.C);

        Assert.Equal(5, _player.Game.Status.Tick);
    }

    [Theory]
    [InlineData(Keys.F5, typeof(SaveDialog))]
    [InlineData(Keys.F9, typeof(LoadDialog))]
    public void A_list_of_saves_waits_behind_a_write_and_no_game_time_passes(Keys key, Type dialog)
    {
        using (HoldTheLock())
        {
            _player.Shell.Autosaver.Save();
            PressWithoutWaiting(key);
            _player.Tick(5);
            Assert.Same(_player.Playing, _player.Shell.Top);
        }

        _player.Press(Keys.None);

        Assert.IsType(dialog, _player.Shell.Top);
        Assert.Equal(0, _player.Game.Status.Tick);
    }

    [Fact]
    public void Keys_that_were_pressed_during_a_wait_that_showed_do_nothing()
    {
        using (HoldTheLock())
        {
            PressWithoutWaiting(Keys.M, Keys.X);
            _player.Time.Now += TimeSpan.FromSeconds(1);
            PressWithoutWaiting(Keys.Enter);
        }

        _player.Press(Keys.None);

        Assert.IsType<StartScreen>(_player.Shell.Top);
    }

    [Fact]
    public void Asked_twice_to_leave_it_does_the_later_thing_once()
    {
        List<string> done = [];
        _player.Shell.Autosaver.SaveThen(() => done.Add("start screen"));
        _player.Shell.Autosaver.SaveThen(() => done.Add("close"));

        _player.Press(Keys.None);

        Assert.Equal(["close"], done);
    }

    [Fact]
    public void A_failed_save_is_shown_though_a_key_or_a_close_came_meanwhile()
    {
        bool left = false;
        _player.Shell.Data.Slots[0].Save(Stored.GameAt(3), null);
        _player.Press(Keys.F5, Keys.D1);
        using FileStream reader = _player.Folder.HoldForReading("save-1.json");

        PressWithoutWaiting(Keys.Y, Keys.Escape);
        _player.Shell.Autosaver.SaveThen(() => left = true);
        _player.Press(Keys.None);

        Assert.Contains("Slot 1 is unchanged", _player.Message);
        Assert.False(left);
    }

    [Fact]
    public void A_close_comes_after_the_keys_that_were_typed_before_it()
    {
        string? heldWhenLeft = null;
        _player.Shell.Data.Slots[0].Save(Stored.GameAt(3), null);

        PressWithoutWaiting(Keys.F5, Keys.D1, Keys.Y);
        _player.Shell.Autosaver.SaveThen(() => heldWhenLeft = _player.Shell.Data.Slots[0].Read()[0].Value!.Summary);
        _player.Press(Keys.None);

        Assert.EndsWith("Field", heldWhenLeft);
    }

    [Fact]
    public void Failing_twice_to_leave_gives_one_message()
    {
        using BlockedWrites blocked = new(_player.Folder);
        for (int attempt = 0; attempt < 2; attempt++)
        {
            _player.Shell.Autosaver.SaveThen(() => { });
            _player.Press(Keys.None);
            Assert.IsType<MessageDialog>(_player.Shell.Top);
        }

        _player.Press(Keys.Escape);

        Assert.Same(_player.Playing, _player.Shell.Top);
    }

    private IDisposable HoldTheLock() => new DataFolder(_player.Folder.Path, TimeSpan.Zero).Lock();

    private void PressWithoutWaiting(params Keys[] keys) => Array.ForEach(keys, key => _player.Shell.Handle(new Input(InputKind.Key, key)));
}
