using QuaTD.Screens.Dialogs;
using QuaTD.Storage;

namespace QuaTD.Tests;

/// <summary>Only what the player saw and agreed to is replaced.</summary>
public sealed class SlotTests : IDisposable
{
    private readonly Player _player = Player.On();

    private SaveSlot Slot => _player.Shell.Data.Slots[0];

    private string Held => Slot.Read()[0].Value!.Summary;

    public void Dispose() => _player.Dispose();

    [Fact]
    public void A_slot_that_was_locked_while_the_dialog_opened_is_asked_about()
    {
        Slot.Save(Stored.GameAt(3), null);
        using (_player.Folder.Lock("save-1.json"))
        {
            _player.Press(Keys.F5, Keys.D1);
            Assert.StartsWith("save-1.json is in use by another program.", _player.Message);
        }

        _player.Click("OK", "Slot 1");

        Assert.Equal("It holds: Wave 3 · Normal · Safe", _player.Message);
        Assert.Equal("Wave 3 · Normal · Safe", Held);
    }

    [Fact]
    public void Whatever_another_instance_saves_meanwhile_is_asked_about()
    {
        using PlayerData other = _player.Folder.Open();
        SavedGame first = Stored.GameAt(3);
        _player.Press(Keys.F5);
        other.Slots[0].Save(first, null);

        _player.Press(Keys.D1);
        Assert.Contains("Wave 3", _player.Message);
        other.Slots[0].Save(Stored.GameAt(4), first);
        _player.Click("Replace");
        Assert.Contains("now holds: Wave 4", _player.Message);
        Assert.StartsWith("Wave 4", Held);

        _player.Click("Replace");
        Assert.Equal("Before wave 1 · Normal · Field", Held);
    }

    [Fact]
    public void A_file_that_stays_open_for_reading_gets_a_message_with_its_name_and_the_cause()
    {
        Slot.Save(Stored.GameAt(3), null);
        using FileStream reader = _player.Folder.HoldForReading("save-1.json");

        _player.Press(Keys.F5, Keys.D1, Keys.Y);

        Assert.StartsWith("save-1.json is in use by another program", _player.Message);
        Assert.StartsWith("Wave 3", Held);
        Assert.DoesNotContain(_player.Folder.Names(), name => name.EndsWith(".tmp", StringComparison.Ordinal));
    }

    [Fact]
    public async Task One_that_is_open_for_a_moment_is_waited_for()
    {
        SavedGame old = Stored.GameAt(3);
        Slot.Save(old, null);
        using PlayerData patient = new(_player.Folder.Path, Eventually.Patience);
        Task saving;
        using (_player.Folder.HoldForReading("save-1.json"))
        {
            saving = Task.Run(() => patient.Slots[0].Save(Stored.GameAt(4), old), TestContext.Current.CancellationToken);
            Eventually.True(() => saving.IsCompleted || Directory.GetFiles(_player.Folder.Path, "*.tmp").Length > 0);
            await Task.Delay(200, TestContext.Current.CancellationToken);
        }

        await saving;

        Assert.StartsWith("Wave 4", Held);
    }

    [Fact]
    public void A_slot_that_was_locked_loads_once_it_is_free()
    {
        Slot.Save(Stored.GameAt(3), null);
        using (_player.Folder.Lock("save-1.json"))
        {
            _player.Press(Keys.F9, Keys.D1);
            Assert.IsType<MessageDialog>(_player.Shell.Top);
        }

        _player.Click("OK", "Slot 1");

        Assert.Equal(3, _player.Game.Status.Wave);
    }

    [Fact]
    public void A_save_that_release_0_1_0_hid_behind_a_second_file_is_offered()
    {
        Slot.Save(Stored.GameAt(3), null);
        File.Move(_player.Folder["save-1.json"], _player.Folder["save-1 (2).json"]);
        _player.Folder.Fill("release-0.1.0");
        File.SetLastWriteTimeUtc(_player.Folder["save-1.json"], DateTime.UtcNow.AddDays(-1));

        _player.Click("Menu", "Load", "Slot 1, older save 1");

        Assert.Equal("Canyon", _player.Game.Map.Name);
        Assert.StartsWith("Wave 3", Held);
    }
}
