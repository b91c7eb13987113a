using QuaTD.Storage;
using QuaTD.Storage.Files;
using QuaTD.Widgets;

namespace QuaTD.Screens.Dialogs;

/// <summary>Every save that there is: the autosaves, newest first, and the slots.</summary>
internal sealed class LoadDialog : IScreen
{
    private readonly Shell _shell;
    private readonly Pager _pager = new(5);
    private readonly List<SaveCard> _autosaves = [];
    private readonly List<SaveCard> _slots = [];
    private readonly List<SaveCard> _olderSlots = [];

    public LoadDialog(Shell shell)
    {
        _shell = shell;
        shell.Data.FinishWriting();
        foreach (Reading<SavedGame> reading in shell.Data.Autosaves.ReadAll().OrderBy(reading => reading.IsDamaged))
        {
            _autosaves.Add(_autosaves.Count switch
            {
                0 => new("Autosave", Keys.A, reading),
                1 => new("Previous game", Keys.P, reading),
                var later => new($"{later} games ago", Keys.None, reading),
            });
        }
        foreach (SaveSlot slot in shell.Data.Slots)
        {
            List<Reading<SavedGame>> saves = slot.Read();
            _slots.Add(SaveCard.Of(slot, _slots.Count, saves[0]));
            _olderSlots.AddRange(saves.Skip(1).Select((reading, i) => new SaveCard($"{slot.Name}, older save {i + 1}", Keys.None, reading)));
        }
        _autosaves.AddRange(_olderSlots);
    }

    public void Run(Ui ui)
    {
        int rows = Math.Clamp(_autosaves.Count, _slots.Count, _pager.Rows), first = _pager.First(_autosaves.Count);
        Rectangle area = ui.Dialog("Load", 920, 24 + (rows * SaveCard.Pitch) + 8 + Buttons.Height);
        Rectangle lists = area with { Y = area.Y + 24 }, left = lists.Column(0, 2, 20), right = lists.Column(1, 2, 20);
        ui.Text("AUTOSAVES", left.X, area.Y + 8, TextStyle.Caption);
        ui.Text("SLOTS", right.X, area.Y + 8, TextStyle.Caption);
        ui.Text(_autosaves.Count == 0 ? "A game is saved here as each wave starts." : "", left.X, left.Y + 20, TextStyle.Note);
        for (int i = first; i < Math.Min(first + rows, _autosaves.Count); i++)
        {
            if (_autosaves[i].Run(ui, left, i - first))
            {
                Load(_autosaves[i], isAutosave: !_olderSlots.Contains(_autosaves[i]));
            }
        }
        for (int i = 0; i < _slots.Count; i++)
        {
            if (_slots[i].Run(ui, right, i))
            {
                Load(_slots[i], isAutosave: false);
            }
        }
        _pager.Run(ui, area.BottomRow(), _autosaves.Count);
        if (ui.Button(area.BottomRow().Column(4, 5), "Back", Keys.Escape))
        {
            _shell.Close(this);
        }
    }

    private void Load(SaveCard card, bool isAutosave)
    {
        Reading<SavedGame> reading = card.Reading.IsBusy ? _shell.Data.ReadSave(card.Reading.Path) : card.Reading;
        if (reading.Value is { } saved)
        {
            _shell.Load(saved, new AutosaveClaim(isAutosave ? reading : null));
        }
        else if (reading.IsBusy)
        {
            _shell.Open(new MessageDialog(_shell, $"{card.Name} cannot be loaded just now", $"{reading.Problem} Try again in a moment."));
        }
        else if (reading.Problem is { } damage)
        {
            _shell.ReportDamage([damage]);
        }
    }
}
