using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Loop;

namespace QuaTD.Widgets;

/// <summary>The loop's rate, and a bar for each recent frame: its interval, and the share of it spent working.</summary>
internal sealed class FrameGraph
{
    private const int BarWidth = 2;
    private const int GraphHeight = 60;

    private readonly FrameTiming[] _frames = new FrameTiming[140];

    public void Draw(Ui ui, GameLoop loop)
    {
        Rectangle plate = new(12, 64, (_frames.Length * BarWidth) + 24, 154);
        int left = plate.X + 12, right = plate.Right - 12, floor = plate.Bottom - 12;
        ui.Box(plate, Palette.Night.Faded(0.92f));

        LoopStatistics statistics = loop.GetStatistics();
        ui.Text(loop.OnDemand ? "Idle" : Line.Of($"{statistics.FrameRate:0.0} fps"), left, plate.Y + 22, TextStyle.Heading);
        ui.Text(Line.Of($"{statistics.DroppedFrames:N0} dropped"), right, plate.Y + 22, TextStyle.Note.Right);
        Percentiles interval = statistics.Interval;
        ui.Text(Line.Of($"interval {interval.P50.TotalMilliseconds:0.0} ms, p99 {interval.P99.TotalMilliseconds:0.0} ms"), left, plate.Y + 48, TextStyle.Note);
        int width = ui.Text(Line.Of($"draw {statistics.RenderTime.P50.TotalMilliseconds:0.00} ms"), left, plate.Y + 66, TextStyle.Note.In(Palette.Good));
        ui.Text(Line.Of($"update {statistics.UpdateTime.P50.TotalMilliseconds:0.00} ms"), left + width + 14, plate.Y + 66, TextStyle.Note.In(Palette.Gold));

        // One period reaches half way up.
        double rate = loop is { SyncToDisplay: true, RefreshRate: > 0 } ? loop.RefreshRate : loop.FrameRate;
        int count = loop.GetRecentFrames(_frames);
        for (int i = 0; i < count; i++)
        {
            FrameTiming frame = _frames[i];
            int x = right - ((count - i) * BarWidth);
            Bar(x, frame.Interval, frame.Interval.TotalSeconds * rate > 1.5 ? Palette.Bad : Palette.Button);
            Bar(x, frame.UpdateTime + frame.RenderTime, Palette.Good);
            Bar(x, frame.UpdateTime, Palette.Gold);
        }
        ui.Fill(new Rectangle(left, floor - (GraphHeight / 2), right - left, 1), Palette.Muted);

        void Bar(int x, TimeSpan time, Color color)
        {
            int height = (int)Math.Round(Math.Min(time.TotalSeconds * rate / 2, 1) * GraphHeight);
            ui.Fill(new Rectangle(x, floor - height, BarWidth, height), color);
        }
    }
}
