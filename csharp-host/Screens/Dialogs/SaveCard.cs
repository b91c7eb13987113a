using QuaTD.Art;
using QuaTD.Storage;
using QuaTD.Storage.Files;
using QuaTD.Widgets;

namespace QuaTD.Screens.Dialogs;

/// <summary>One save in a list.</summary>
internal sealed record SaveCard(string Name, Keys Key, Reading<SavedGame> Reading)
{
    public const int Pitch = 68;

    private readonly string _date = $"{Reading.Value?.Date.ToLocalTime():g}";

    public static SaveCard Of(SaveSlot slot, int index, Reading<SavedGame> reading) => new(slot.Name, Keys.D1 + index, reading);

    /// <summary>Returns whether it was chosen.</summary>
    public bool Run(Ui ui, Rectangle column, int row)
    {
        Rectangle card = column with { Y = column.Y + (row * Pitch), Height = Pitch - 8 };
        bool chosen = ui.Card(card, Name, Key, chosen: false, new Size(14, 20));
        ui.Text(Name, card.X + 14, card.Y + 20, TextStyle.Strong);
        ui.Text(_date, card.Right - 50, card.Y + 20, TextStyle.Note.Right);
        Color ink = Reading.IsDamaged ? Palette.Bad : Reading.IsBusy ? Palette.Gold : Palette.Muted;
        ui.Text(Reading.Problem ?? Reading.Value?.Summary ?? "Empty", card.X + 14, card.Y + 41, TextStyle.Note.In(ink), card.Width - 64);
        return chosen;
    }
}
