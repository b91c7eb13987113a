using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Sound;
using QuaTD.Storage;
using QuaTD.Widgets;

namespace QuaTD.Screens.Dialogs;

internal sealed class OptionsDialog(Shell shell) : IScreen
{
    private const int VolumeStep = 10;

    private static readonly int?[] FrameRates = [null, 30, 60, 120, 144, 240];

    public void Run(Ui ui)
    {
        Rectangle area = ui.Dialog("Options", 440, 392);
        Settings settings = shell.Settings;
        if (ui.Button(area.Row(0), "Sound", Keys.M, detail: OnOrOff(!settings.Muted)))
        {
            SetSound(settings.Volume, !settings.Muted);
        }
        RunVolume(ui, area.Row(1), settings);
        if (ui.Button(area.Row(2), "Full screen", Keys.F11, detail: OnOrOff(settings.FullScreen)))
        {
            shell.Settings = settings with { FullScreen = !settings.FullScreen };
        }
        if (ui.Button(area.Row(3), "Pause in the background", Keys.B, detail: OnOrOff(settings.PauseInBackground)))
        {
            shell.Settings = settings with { PauseInBackground = !settings.PauseInBackground };
        }
        if (ui.Button(area.Row(4), "Hints before the first wave", Keys.H, detail: OnOrOff(settings.ShowHints)))
        {
            shell.Settings = settings with { ShowHints = !settings.ShowHints };
        }
        if (ui.Button(area.Row(5), "Frames a second", Keys.F, detail: settings.FrameRate is { } rate ? Line.Of($"{rate}") : "Follow the display"))
        {
            shell.Settings = settings with { FrameRate = FrameRates[(Array.IndexOf(FrameRates, settings.FrameRate) + 1) % FrameRates.Length] };
        }
        if (ui.Button(area.Row(6), "Frame-time graph", Keys.F3, detail: OnOrOff(shell.ShowsFrameGraph)))
        {
            shell.ShowsFrameGraph = !shell.ShowsFrameGraph;
        }
        if (ui.Button(area.BottomRow().Column(1, 2), "Back", Keys.Escape))
        {
            shell.Close(this);
        }
    }

    private static string OnOrOff(bool on) => on ? "On" : "Off";

    // The buttons stay enabled at the ends, or the focus would jump away under a repeated Enter.
    private void RunVolume(Ui ui, Rectangle row, Settings settings)
    {
        if (ui.Button(row with { Width = 116 }, "Quieter", Keys.OemMinus))
        {
            SetSound(Math.Max(settings.Volume - VolumeStep, 0), settings.Muted);
        }
        if (ui.Button(row with { X = row.Right - 116, Width = 116 }, "Louder", Keys.Oemplus))
        {
            SetSound(Math.Min(settings.Volume + VolumeStep, 100), muted: false);
        }
        Rectangle bar = new(row.X + 130, row.Y + 27, row.Width - 260, 6);
        ui.Text(Line.Of($"Volume {settings.Volume}%"), bar.X + (bar.Width / 2), row.Y + 12, TextStyle.Note.Centred);
        ui.Fill(bar, Palette.Button);
        ui.Fill(bar with { Width = bar.Width * settings.Volume / 100 }, settings.Muted ? Palette.Muted : Palette.Gold);
    }

    private void SetSound(int volume, bool muted)
    {
        shell.Settings = shell.Settings with { Volume = volume, Muted = muted };
        shell.Sound.Mixer.Play(Cue.Upgrade);
    }
}
