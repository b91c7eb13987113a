using QuaTD.Art;
using QuaTD.Play;
using QuaTD.Storage;
using QuaTD.Widgets;

namespace QuaTD.Screens.Dialogs;

internal sealed class SaveDialog(Shell shell, Match match, SaveCard[] cards) : IScreen
{
    public static void Open(Shell shell, Match match) =>
        shell.Wait.For(FileWait.Loading, () => ReadCards(shell.Data), cards => shell.Open(new SaveDialog(shell, match, cards)));

    public void Run(Ui ui)
    {
        Rectangle area = ui.Dialog("Save", 520, (cards.Length * SaveCard.Pitch) + 8 + Buttons.Height);
        for (int i = 0; i < cards.Length; i++)
        {
            if (cards[i].Run(ui, area, i))
            {
                Save(i, agreedToReplace: null);
            }
        }
        if (ui.Button(area.BottomRow().Column(2, 3), "Back", Keys.Escape))
        {
            shell.Close(this);
        }
    }

    private static SaveCard[] ReadCards(PlayerData data) => [.. data.Slots.Select((slot, i) => SaveCard.Of(slot, i, slot.Read()[0]))];

    private void Save(int index, SavedGame? agreedToReplace)
    {
        SaveSlot slot = shell.Data.Slots[index];
        SavedGame saved = match.ToSave();
        shell.Wait.For(
            FileWait.Saving,
            () => slot.Save(saved, agreedToReplace),
            inTheWay =>
            {
                if (inTheWay is null)
                {
                    shell.Close(this);
                    shell.Toast.Show($"Saved in {slot.Name}", Palette.Good);
                    return;
                }
                cards[index] = SaveCard.Of(slot, index, inTheWay);
                string text = $"{(agreedToReplace is null ? "It holds" : "It has just changed, and now holds")}: {inTheWay.Value!.Summary}";
                shell.Open(new MessageDialog(shell, $"Replace {slot.Name}?", text, ("Replace", () => Save(index, inTheWay.Value))));
            },
            cause => shell.Open(new MessageDialog(shell, "The game was not saved", $"{cause}\n\n{slot.Name} is unchanged.")));
    }
}
