using QuaTD.Art;
using QuaTD.Play;
using QuaTD.Storage;
using QuaTD.Storage.Files;
using QuaTD.Widgets;

namespace QuaTD.Screens.Dialogs;

internal sealed class SaveDialog(Shell shell, Match match) : IScreen
{
    private SaveCard[] _cards = ReadCards(shell.Data);

    public void Run(Ui ui)
    {
        Rectangle area = ui.Dialog("Save", 520, (_cards.Length * SaveCard.Pitch) + 8 + Buttons.Height);
        for (int i = 0; i < _cards.Length; i++)
        {
            if (_cards[i].Run(ui, area, i))
            {
                Save(shell.Data.Slots[i], agreedToReplace: null);
            }
        }
        if (ui.Button(area.BottomRow().Column(2, 3), "Back", Keys.Escape))
        {
            shell.Close(this);
        }
    }

    private static SaveCard[] ReadCards(PlayerData data) => [.. data.Slots.Select((slot, i) => SaveCard.Of(slot, i, slot.Read()[0]))];

    private void Save(SaveSlot slot, SavedGame? agreedToReplace)
    {
        try
        {
            shell.Data.FinishWriting();
            if (slot.Save(match.ToSave(), agreedToReplace) is { } held)
            {
                _cards = ReadCards(shell.Data);
                string text = $"{(agreedToReplace is null ? "It holds" : "It has just changed, and now holds")}: {held.Summary}";
                shell.Open(new MessageDialog(shell, $"Replace {slot.Name}?", text, ("Replace", () => Save(slot, held))));
                return;
            }
            shell.Close(this);
            shell.Toast.Show($"Saved in {slot.Name}", Palette.Good);
        }
        catch (Exception error) when (error.IsFileFailure())
        {
            shell.Open(new MessageDialog(shell, "The game was not saved", $"{error.Message}\n\nWhat {slot.Name} held is still there."));
        }
    }
}
