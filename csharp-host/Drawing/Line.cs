using System.Globalization;
using System.Runtime.CompilerServices;

namespace QuaTD.Drawing;

/// <summary>Formats a short text without allocating: <c>Line.Of($"Wave {wave}")</c>. Use the result at once; its memory is reused.</summary>
[InterpolatedStringHandler]
internal ref struct Line
{
    private const int LongestLine = 512;
    private const int LinesKept = 8;

    [ThreadStatic]
    private static char[]? _memory;

    [ThreadStatic]
    private static int _next;

    private readonly Span<char> _text;
    private int _length;

    public Line(int literalLength, int formattedCount)
    {
        _memory ??= new char[LongestLine * LinesKept];
        _next = (_next + 1) % LinesKept;
        _text = _memory.AsSpan(_next * LongestLine, LongestLine);
    }

    public static ReadOnlySpan<char> Of(Line line) => line._text[..line._length];

    public void AppendLiteral(string text) => AppendFormatted(text);

    public void AppendFormatted(scoped ReadOnlySpan<char> text)
    {
        text = text[..Math.Min(text.Length, LongestLine - _length)];
        text.CopyTo(_text[_length..]);
        _length += text.Length;
    }

    public void AppendFormatted(int number) => AppendFormatted((long)number);

    /// <summary>Endless play has no ceiling, so a large number is rounded to keep it short.</summary>
    public void AppendFormatted(long number)
    {
        (double unit, string format) = number switch
        {
            < 10_000_000 => (1, "N0"),
            < 10_000_000_000 => (1e6, "#,0.0 M"),
            < 10_000_000_000_000 => (1e9, "#,0.0 B"),
            _ => (1, "0.00e0"),
        };
        AppendFormatted(number / unit, format);
    }

    public void AppendFormatted(double number, string format)
    {
        _ = number.TryFormat(_text[_length..], out int written, format, CultureInfo.InvariantCulture);
        _length += written;
    }
}
