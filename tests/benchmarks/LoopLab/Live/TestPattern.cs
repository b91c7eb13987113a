namespace LoopLab.Live;

/// <summary>Makes each repeated or skipped frame plain to the eye, on a real monitor.</summary>
internal static class TestPattern
{
    public const string Legend = "The patch swaps two colours each frame: it looks grey, and flashes one of them at a repeated or skipped frame. " +
        "Follow the stripes with your eyes: they jump at the same moment.";

    private const int Patch = 96, Pitch = 64, PixelsPerSecond = 480;

    // Opposite hues of about one brightness, which fuse without a flicker of light and dark.
    private static readonly Brush[] s_hues = [new SolidBrush(Color.FromArgb(215, 95, 130)), new SolidBrush(Color.FromArgb(0, 160, 130))];

    public static void Draw(Graphics graphics, Rectangle area, long frame, double seconds)
    {
        int left = area.Left + Patch + 40;
        for (int x = left + (int)(seconds * PixelsPerSecond % Pitch); x < area.Right; x += Pitch)
        {
            graphics.FillRectangle(Brushes.White, x, area.Top + 10, 6, area.Height - 10);
        }
        graphics.FillRectangle(s_hues[frame % 2], area.Left + 20, area.Top + ((area.Height - Patch) / 2), Patch, Patch);
    }
}
