using QuaTD.Storage;
using QuaTD.Storage.Files;
using QuaTD.Widgets;

namespace QuaTD.Screens.Dialogs;

/// <summary>Every save that there is: the autosaves, newest first, and the slots. Only the autosaves of the page that shows are loaded.</summary>
internal sealed class LoadDialog : IScreen
{
    private readonly Shell _shell;
    private readonly Pager _pager = new(5);
    private readonly string[] _autosaves;
    private readonly List<SaveCard> _slots = [];

    // Listed after the autosaves.
    private readonly List<SaveCard> _olderSlots = [];
    private SaveCard[] _page;

    private LoadDialog(Shell shell)
    {
        _shell = shell;
        _autosaves = [.. shell.Data.Autosaves.List().OrderBy(stamp => stamp.IsDamaged).Select(stamp => stamp.Path)];
        foreach (SaveSlot slot in shell.Data.Slots)
        {
            List<Reading<SavedGame>> saves = slot.Read();
            _slots.Add(SaveCard.Of(slot, _slots.Count, saves[0]));
            _olderSlots.AddRange(saves.Skip(1).Select((reading, i) => new SaveCard($"{slot.Name}, older save {i + 1}", Keys.None, reading)));
        }
        _page = ReadPage(0);
    }

    private int Count => _autosaves.Length + _olderSlots.Count;

    public static void Open(Shell shell) => shell.Wait.For(FileWait.Loading, () => new LoadDialog(shell), shell.Open);

    public void Run(Ui ui)
    {
        int rows = Math.Clamp(Count, _slots.Count, _pager.Rows), first = _pager.First(Count);
        Rectangle area = ui.Dialog("Load", 920, 24 + (rows * SaveCard.Pitch) + 8 + Buttons.Height);
        Rectangle lists = area with { Y = area.Y + 24 }, left = lists.Column(0, 2, 20), right = lists.Column(1, 2, 20);
        ui.Text("AUTOSAVES", left.X, area.Y + 8, TextStyle.Caption);
        ui.Text("SLOTS", right.X, area.Y + 8, TextStyle.Caption);
        ui.Text(Count == 0 ? "A game is saved here as each wave starts." : "", left.X, left.Y + 20, TextStyle.Note);
        for (int i = 0; i < _page.Length; i++)
        {
            if (_page[i].Run(ui, left, i))
            {
                Choose(_page[i], isAutosave: !_olderSlots.Contains(_page[i]));
            }
        }
        for (int i = 0; i < _slots.Count; i++)
        {
            if (_slots[i].Run(ui, right, i))
            {
                Choose(_slots[i], isAutosave: false);
            }
        }
        _pager.Run(ui, area.BottomRow(), Count);
        if (_pager.First(Count) != first)
        {
            TurnTo(_pager.First(Count));
        }
        if (ui.Button(area.BottomRow().Column(4, 5), "Back", Keys.Escape))
        {
            _shell.Close(this);
        }
    }

    private void TurnTo(int first) => _shell.Wait.For(FileWait.Loading, () => ReadPage(first), page => _page = page);

    private SaveCard[] ReadPage(int first) => [.. Enumerable.Range(first, Math.Min(_pager.Rows, Count - first)).Select(ReadCard)];

    private SaveCard ReadCard(int index)
    {
        if (index >= _autosaves.Length)
        {
            return _olderSlots[index - _autosaves.Length];
        }
        (string name, Keys key) = index switch
        {
            0 => ("Autosave", Keys.A),
            1 => ("Previous game", Keys.P),
            _ => ($"{index} games ago", Keys.None),
        };
        return new SaveCard(name, key, _shell.Data.Autosaves.Read(_autosaves[index], waitIfBusy: false));
    }

    private void Choose(SaveCard card, bool isAutosave)
    {
        if (card.Reading.IsBusy)
        {
            _shell.Wait.For(FileWait.Loading, () => _shell.Data.Autosaves.Read(card.Reading.Path, waitIfBusy: true), reading => Load(card.Name, reading, isAutosave));
        }
        else
        {
            Load(card.Name, card.Reading, isAutosave);
        }
    }

    private void Load(string name, Reading<SavedGame> reading, bool isAutosave)
    {
        if (reading.Value is { } saved)
        {
            _shell.Load(saved, new AutosaveClaim(isAutosave ? reading : null));
        }
        else if (reading.IsBusy)
        {
            _shell.Open(new MessageDialog(_shell, $"{name} cannot be loaded just now", $"{reading.Problem} Try again in a moment."));
        }
        else if (reading.Problem is { } damage)
        {
            _shell.ReportDamage([damage]);
        }
    }
}
