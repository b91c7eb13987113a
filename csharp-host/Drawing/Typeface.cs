using QuaTD.Loop;

namespace QuaTD.Drawing;

/// <summary>Text in one size and weight. Each word and each digit is painted once, so a number that changes allocates nothing.</summary>
internal sealed class Typeface
{
    private const int Oversampling = 4;
    private const int LongestPiece = 20;
    private const float CapitalHeight = 0.72f;
    // What numbers are made of. They are painted together, so that no number needs a new one in mid-battle.
    private const string NumberSigns = "0123456789,.+−";
    private const string Ellipsis = "…";

    // Liberation Sans has Arial's widths, so the layout is the same where Arial is missing.
    private static readonly FontFamily Family =
        FontFamily.Families.FirstOrDefault(family => family.Name is "Arial" or "Liberation Sans") ?? FontFamily.GenericSansSerif;

    private readonly Dictionary<string, Piece>.AlternateLookup<ReadOnlySpan<char>> _pieces =
        new Dictionary<string, Piece>(StringComparer.Ordinal).GetAlternateLookup<ReadOnlySpan<char>>();

    private readonly int _size;
    private readonly FontStyle _style;
    private readonly Piece _space;
    private Piece[]? _numberSigns;

    public Typeface(int pixels, bool bold)
    {
        _size = Math.Max(pixels, 1);
        _style = bold ? FontStyle.Bold : FontStyle.Regular;
        _space = new Piece(null, _size * 0.3f);
    }

    private int Margin => (_size / 4) + 1;

    // A whole pixel, which keeps small text crisp.
    private int Baseline => _size + Margin;

    /// <summary>Where in a piece's sprite its text starts, half way up the capitals.</summary>
    private Size Anchor => new(Margin, Baseline - (int)MathF.Round(_size * CapitalHeight / 2));

    public int Measure(ReadOnlySpan<char> text) => Draw(null, text, Point.Empty, Color.Empty);

    /// <summary>Draws a line whose capitals are centred on the height of <paramref name="start"/>, and returns its width.</summary>
    public int Draw(Canvas? canvas, ReadOnlySpan<char> text, Point start, Color color)
    {
        float width = 0;
        while (!text.IsEmpty)
        {
            int length = PieceLength(text);
            Piece piece = PieceFor(text[..length]);
            if (piece.Sprite is { } sprite)
            {
                canvas?.Draw(sprite, start + new Size((int)(width + 0.5f), 0) - Anchor, color);
            }
            width += piece.Advance;
            text = text[length..];
        }
        return (int)MathF.Ceiling(width);
    }

    /// <summary>The text, cut short with an ellipsis if it is too wide.</summary>
    public ReadOnlySpan<char> Fit(ReadOnlySpan<char> text, int width)
    {
        int whole = Measure(text);
        if (whole <= width)
        {
            return text;
        }
        int length = text.Length * Math.Max(width, 0) / whole;
        while (length > 0 && (char.IsLowSurrogate(text[length]) || Measure(text[..length]) + Measure(Ellipsis) > width))
        {
            length--;
        }
        return Line.Of($"{text[..length]}{Ellipsis}");
    }

    /// <summary>How many characters of a paragraph go on its first line.</summary>
    public int FirstLineLength(ReadOnlySpan<char> text, int width)
    {
        int lastBreak = 0;
        for (int end = 0; end < text.Length;)
        {
            int next = end + PieceLength(text[end..]);
            if (text[end] == ' ')
            {
                lastBreak = next;
            }
            else if (end > 0 && Measure(text[..next]) > width)
            {
                return lastBreak > 0 ? lastBreak : end;
            }
            end = next;
        }
        return text.Length;
    }

    private static bool StandsAlone(char c) => c == ' ' || NumberSigns.Contains(c, StringComparison.Ordinal);

    private static int PieceLength(ReadOnlySpan<char> text)
    {
        int length = 1;
        while (length < text.Length && !StandsAlone(text[0]) && !StandsAlone(text[length])
            && (length < LongestPiece || char.IsLowSurrogate(text[length])))
        {
            length++;
        }
        return length;
    }

    private Piece PieceFor(ReadOnlySpan<char> text)
    {
        if (text[0] == ' ')
        {
            return _space;
        }
        if (NumberSigns.IndexOf(text[0], StringComparison.Ordinal) is >= 0 and var index)
        {
            _numberSigns ??= [.. NumberSigns.Select(sign => Paint(sign.ToString()))];
            return _numberSigns[index];
        }
        if (!_pieces.TryGetValue(text, out Piece piece))
        {
            _pieces[text] = piece = Paint(text.ToString());
        }
        return piece;
    }

    private Piece Paint(string text)
    {
        using Font font = new(Family, _size * Oversampling, _style, GraphicsUnit.Pixel);
        using StringFormat format = StringFormat.GenericTypographic;
        float advance = 0;
        _ = Painting.Of(new Size(1, 1), g => advance = g.MeasureString(text, font, PointF.Empty, format).Width / Oversampling);

        float ascent = font.Size * Family.GetCellAscent(_style) / Family.GetEmHeight(_style);
        Size size = new((int)advance + (2 * Margin), Baseline + (2 * Margin));
        Sprite large = Painting.Of(size * Oversampling, g =>
            g.DrawString(text, font, Brushes.White, Margin * Oversampling, (Baseline * Oversampling) - ascent, format));
        return new Piece(large.Resized(size), advance);
    }

    private readonly record struct Piece(Sprite? Sprite, float Advance);
}
