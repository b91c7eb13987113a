using QuaTD.Screens.Dialogs;
using QuaTD.Storage;

namespace QuaTD.Screens;

/// <summary>Stores the game in play. The snapshot is taken at once, and another thread writes it.</summary>
internal sealed class Autosaver(Shell shell)
{
    private Action? _afterSaving;
    private MessageDialog? _failure;

    /// <summary>Does not wait; a failure comes as a warning. The caller may have taken the snapshot already.</summary>
    public void Save(SavedGame? taken = null)
    {
        RecordEndlessScore();
        if (shell.Playing?.Match is { } match && (taken ?? match.ToAutosave()) is { } saved)
        {
            shell.Data.Autosave(match.Claim, saved);
        }
    }

    /// <summary>Leaves once the game is saved. If it cannot be, the player decides. Asked again meanwhile, it does only the later thing.</summary>
    public void SaveThen(Action leave)
    {
        if (_afterSaving is not null)
        {
            _afterSaving = leave;
            return;
        }
        if (shell.Playing is not null && shell.Wait.IsOn)
        {
            // A save to a slot may be under way, and the player must see it fail.
            shell.Wait.Then(() => SaveThen(leave));
            return;
        }
        if (shell.Playing?.Match is not { } match || match.ToAutosave() is not { } saved)
        {
            leave();
            return;
        }
        _afterSaving = leave;
        RecordEndlessScore();
        shell.Wait.For(
            FileWait.Saving,
            () => shell.Data.Autosaves.Write(match.Claim, saved),
            notice =>
            {
                if (notice is not null)
                {
                    shell.Toast.Warn(notice);
                }
                TakeAfterSaving()();
            },
            ReportFailure);
    }

    /// <summary>A player may never play an endless game to its loss, so its points count whenever it is saved or left.</summary>
    public void RecordEndlessScore()
    {
        if (shell.Playing?.Match is { IsOver: false, Game.Status.IsEndless: true } match)
        {
            shell.Data.Record(match.ToScore());
        }
    }

    private void ReportFailure(string cause)
    {
        if (_failure is not null)
        {
            shell.Close(_failure);
        }
        _failure = new MessageDialog(shell, "The game was not saved", cause, ("Leave anyway", TakeAfterSaving()));
        shell.Open(_failure);
    }

    private Action TakeAfterSaving()
    {
        (Action leave, _afterSaving) = (_afterSaving!, null);
        return leave;
    }
}
