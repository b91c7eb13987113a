using System.Globalization;
using QuaTD.Art;
using QuaTD.Widgets;

namespace QuaTD.Screens.Dialogs;

internal sealed class SeedDialog(Shell shell) : IScreen
{
    private const string Explanation = "The same seed brings the same waves. A game shows its seed in the menu and beside its score.";

    private string _digits = "";
    private string _complaint = "";

    public void Run(Ui ui)
    {
        Edit(ui);
        Rectangle area = ui.Dialog("Type a seed", 440, 190);
        ui.Paragraph(Explanation, area.Location, area.Width, TextStyle.Body);
        Rectangle field = area with { Y = area.Y + 58, Height = 52 };
        ui.Box(field, Palette.Night, 8, Palette.Button);
        int width = ui.Text(_digits, field.X + 14, field.Y + 26, TextStyle.Heading);
        ui.Fill(new Rectangle(field.X + 16 + width, field.Y + 13, 2, 26), Palette.Gold);
        ui.Text(_complaint, area.X, field.Bottom + 18, TextStyle.Note.In(Palette.Bad));

        if (ui.Button(area.BottomRow().Column(1, 3), "Use it", Keys.Enter, Look.Primary))
        {
            Accept();
        }
        else if (ui.Button(area.BottomRow().Column(2, 3), "Cancel", Keys.Escape))
        {
            shell.Close(this);
        }
    }

    private void Edit(Ui ui)
    {
        if (ui.Input is { Kind: InputKind.Key, Key: >= Keys.D0 and <= Keys.D9 and var digit })
        {
            string longer = _digits + (char)digit;
            (_digits, _complaint) = longer.Length <= 20 && ulong.TryParse(longer, out _) ? (longer, "") : (_digits, $"The largest seed is {ulong.MaxValue}.");
        }
        else if (ui.Pressed(Keys.Back))
        {
            (_digits, _complaint) = (_digits[..Math.Max(_digits.Length - 1, 0)], "");
        }
        else if (ui.Input is { Kind: InputKind.Key, Key: (>= Keys.A and <= Keys.Z) or Keys.OemMinus or Keys.Oemplus })
        {
            _complaint = "A seed is made of digits. Your keyboard may need Shift for them.";
        }
    }

    private void Accept()
    {
        if (_digits.Length == 0)
        {
            _complaint = "Type some digits first.";
            return;
        }
        shell.Seeds.Type(ulong.Parse(_digits, CultureInfo.InvariantCulture));
        shell.Close(this);
    }
}
