using QuaTD.Drawing;
using QuaTD.Play;
using QuaTD.Widgets;

namespace QuaTD.Screens.Dialogs;

internal sealed class MenuDialog(Shell shell, Match match) : IScreen
{
    public void Run(Ui ui)
    {
        Rectangle area = ui.Dialog("Menu", 340, 356);
        ui.Text($"Seed {match.Game.Status.Seed}", area.X, area.Bottom - 6, TextStyle.Note);
        if (ui.Button(area.Row(0), "Back to the game", Keys.Escape, Look.Primary) || ui.Pressed(Keys.M))
        {
            shell.Close(this);
        }
        else if (ui.Button(area.Row(1), "Save", Keys.F5))
        {
            SaveDialog.Open(shell, match);
        }
        else if (ui.Button(area.Row(2), "Load", Keys.F9))
        {
            LoadDialog.Open(shell);
        }
        else if (ui.Button(area.Row(3), Line.Of($"Retry wave {match.RetryWave ?? 1}"), Keys.T, Buttons.EnabledIf(match.RetryWave is not null)))
        {
            shell.Retry(match);
        }
        else if (ui.Button(area.Row(4), "Options", Keys.O))
        {
            shell.Open(new OptionsDialog(shell));
        }
        else if (ui.Button(area.Row(5), "Help", Keys.F1))
        {
            shell.Open(new HelpDialog(shell));
        }
        else if (ui.Button(area.Row(6), "Start screen", Keys.X))
        {
            shell.LeaveForStart();
        }
    }
}
