using QuaTD.Drawing;
using QuaTD.Storage;
using QuaTD.Widgets;

namespace QuaTD.Screens.Dialogs;

internal sealed class OptionsDialog(Shell shell) : IScreen
{
    private static readonly int?[] FrameRates = [null, 30, 60, 120, 144, 240];

    public void Run(Ui ui)
    {
        Rectangle area = ui.Dialog("Options", 400, 248);
        Settings settings = shell.Settings;
        if (ui.Button(area.Row(0), "Pause in the background", Keys.B, detail: OnOrOff(settings.PauseInBackground)))
        {
            shell.Settings = settings with { PauseInBackground = !settings.PauseInBackground };
        }
        if (ui.Button(area.Row(1), "Hints before the first wave", Keys.H, detail: OnOrOff(settings.ShowHints)))
        {
            shell.Settings = settings with { ShowHints = !settings.ShowHints };
        }
        if (ui.Button(area.Row(2), "Frames a second", Keys.F, detail: settings.FrameRate is { } rate ? Line.Of($"{rate}") : "As the display"))
        {
            shell.Settings = settings with { FrameRate = FrameRates[(Array.IndexOf(FrameRates, settings.FrameRate) + 1) % FrameRates.Length] };
        }
        if (ui.Button(area.Row(3), "Frame-time graph", Keys.F3, detail: OnOrOff(shell.ShowsFrameGraph)))
        {
            shell.ShowsFrameGraph = !shell.ShowsFrameGraph;
        }
        if (ui.Button(area.BottomRow().Column(1, 2), "Back", Keys.Escape))
        {
            shell.Close(this);
        }
    }

    private static string OnOrOff(bool on) => on ? "On" : "Off";
}
