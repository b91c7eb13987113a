using QuaTD.Art;

namespace QuaTD.Widgets;

/// <summary>A line that shows for a moment and needs no answer.</summary>
internal sealed class Toast(Func<double> secondsNow)
{
    private const double FadeSeconds = 0.3;

    private Color _color;
    private double _end = double.NegativeInfinity;
    private double _warningEnd = double.NegativeInfinity;

    public string Text { get; private set; } = "";

    public void Show(string text, Color color)
    {
        double now = secondsNow();
        if (now >= _warningEnd)
        {
            (Text, _color, _end) = (text, color, now + 2);
        }
    }

    /// <summary>Stays longer, and gives way only to another warning.</summary>
    public void Warn(string text)
    {
        (Text, _color) = (text, Palette.Bad);
        _end = _warningEnd = secondsNow() + 8;
    }

    public void Run(Ui ui, Rectangle area)
    {
        if (ui.Now < _end)
        {
            ui.IsAnimating = true;
            ui.Pill(Text, new Point(area.X + (area.Width / 2), area.Bottom - 30), _color, area, (float)Math.Min((_end - ui.Now) / FadeSeconds, 1));
        }
    }
}
