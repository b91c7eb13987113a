using System.Text.Json;
using System.Text.Json.Serialization;

namespace QuaTD.Storage.Files;

/// <summary>How each of the player's files is laid out: <c>{"version": 2, "data": …}</c>.</summary>
internal static class JsonFormat
{
    public const int Version = 2;

    private const int LargestMegabytes = 48;

    public static JsonSerializerOptions Options { get; } = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.CamelCase,
        RespectNullableAnnotations = true,
        RespectRequiredConstructorParameters = true,
        IgnoreReadOnlyProperties = true,
        WriteIndented = true,
        Converters = { new JsonStringEnumConverter(JsonNamingPolicy.CamelCase, allowIntegerValues: false) },
    };

    /// <exception cref="InvalidDataException">The file is damaged, too large, or from a newer release.</exception>
    public static T Read<T>(Stream stream, out int version)
    {
        CheckSize(stream);
        try
        {
            // The version comes first, since a later release may lay out the rest in any way.
            version = JsonSerializer.Deserialize<Header>(stream, Options)?.Version ?? 0;
            if (version is < 1 or > Version)
            {
                throw new InvalidDataException(version > Version ? "It is from a newer release of Qua TD." : "Its format version is wrong.");
            }
            stream.Position = 0;
            return JsonSerializer.Deserialize<Envelope<T>>(stream, Options)!.Data ?? throw new InvalidDataException("It is damaged: its data is empty.");
        }
        catch (JsonException error)
        {
            throw new InvalidDataException($"It is damaged at line {error.LineNumber + 1}.", error);
        }
    }

    public static void Write<T>(Stream stream, T value)
    {
        JsonSerializer.Serialize(stream, new Envelope<T>(Version, value), Options);
        // What could not be read back must not replace what can.
        CheckSize(stream);
    }

    private static void CheckSize(Stream stream)
    {
        if (stream.Length > LargestMegabytes << 20)
        {
            throw new InvalidDataException($"It is larger than {LargestMegabytes} MB.");
        }
    }

    private sealed record Header(int Version);

    private sealed record Envelope<T>(int Version, T Data);
}
