using System.Runtime.InteropServices;
using System.Text;

namespace QuaTD.Simulation;

/// <summary>A checked map, which never changes.</summary>
public sealed class Map
{
    internal const int MaxSide = 128;
    internal const int MaxBytes = 256 * 1024;

    // Without a byte-order mark of its own, a reader that meets one changes to a lenient encoding.
    private static readonly UTF8Encoding StrictUtf8 = new(encoderShouldEmitUTF8Identifier: true, throwOnInvalidBytes: true);

    private readonly byte[] _text;
    private readonly Terrain[] _terrain;
    private readonly NativeMapInfo _info;

    internal Map(ReadOnlySpan<byte> text)
    {
        Span<Terrain> terrain = stackalloc Terrain[MaxSide * MaxSide];
        NativeMethods.td_map_read(text, text.Length, out _info, terrain, terrain.Length, out int count).ThrowIfFailed();
        _terrain = terrain[..count].ToArray();
        _text = text.ToArray();
        ReadOnlySpan<byte> name = _info.Name;
        Name = Encoding.UTF8.GetString(name.TrimEnd((byte)0));
    }

    /// <summary>Gets the maps that come with the game, starting with the one to learn on.</summary>
    public static IReadOnlyList<Map> BuiltIn =>
        field ??= [.. Enumerable.Range(0, NativeMethods.td_builtin_map_count()).Select(ReadBuiltIn)];

    /// <summary>Gets the name that the map gives itself, or "Untitled".</summary>
    public string Name { get; }

    /// <summary>Gets the number of columns.</summary>
    public int Width => _info.Width;

    /// <summary>Gets the number of rows.</summary>
    public int Height => _info.Height;

    /// <summary>Gets the gold that a game starts with.</summary>
    public int Gold => _info.Gold;

    /// <summary>Gets the lives that a game starts with.</summary>
    public int Lives => _info.Lives;

    /// <summary>Gets a key for best scores: equal for equal maps, however their files were typed.</summary>
    public ulong Fingerprint => _info.Fingerprint;

    internal ReadOnlySpan<byte> Text => _text;

    /// <summary>Gets what a cell is made of.</summary>
    /// <exception cref="ArgumentOutOfRangeException">The cell is not on the map.</exception>
    public Terrain this[int x, int y] => Contains(new Cell(x, y))
        ? _terrain[(y * Width) + x]
        : throw new ArgumentOutOfRangeException(x >= 0 && x < Width ? nameof(y) : nameof(x), "The cell is not on the map.");

    /// <summary>Reads a map from its text.</summary>
    /// <exception cref="InvalidDataException">The map is wrong; the message gives the line and the cause.</exception>
    public static Map Parse(string text) => new(Encoding.UTF8.GetBytes(text));

    /// <summary>Reads a map from a text file.</summary>
    /// <exception cref="InvalidDataException">The map is wrong; the message gives the line and the cause.</exception>
    /// <exception cref="IOException">The file cannot be read.</exception>
    /// <exception cref="UnauthorizedAccessException">The file may not be read.</exception>
    public static Map Load(string path)
    {
        using var reader = new StreamReader(path, StrictUtf8);
        // One character past the limit is enough for the rules to refuse a file of any size.
        char[] text = new char[MaxBytes + 1];
        try
        {
            return Parse(new string(text, 0, reader.ReadBlock(text)));
        }
        catch (DecoderFallbackException error)
        {
            throw new InvalidDataException("This is not UTF-8 text; save the file as UTF-8.", error);
        }
    }

    /// <summary>Returns whether a cell is on the map.</summary>
    public bool Contains(Cell cell) => (uint)cell.X < Width && (uint)cell.Y < Height;

    /// <summary>Returns the map's name.</summary>
    public override string ToString() => Name;

    private static Map ReadBuiltIn(int index)
    {
        NativeMethods.td_builtin_map(index, out nint text, out int length).ThrowIfFailed();
        return Parse(Marshal.PtrToStringUTF8(text, length));
    }
}
