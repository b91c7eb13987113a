using System.Text.Json;
using System.Text.Json.Nodes;
using QuaTD.Storage.Files;

namespace QuaTD.Storage;

/// <summary>
/// Settings as they are stored: only those that the player has set, so that a write can never put a default over a choice
/// that it has not seen. A null takes a setting back to its default.
/// </summary>
internal static class SettingsPatch
{
    private const int OldDefaultFrameRate = 60;

    public static JsonObject Between(Settings before, Settings after) => Difference(ToJson(before), ToJson(after));

    public static JsonObject Merge(JsonObject older, JsonObject newer)
    {
        JsonObject merged = older.DeepClone().AsObject();
        foreach ((string name, JsonNode? value) in newer)
        {
            merged[name] = value is JsonObject inner && older[name] is JsonObject beneath ? Merge(beneath, inner) : value?.DeepClone();
        }
        return merged;
    }

    public static Settings ToSettings(JsonObject patch) => WithoutNulls(patch).Deserialize<Settings>(JsonFormat.Options)!;

    public static JsonObject Parse(Stream stream)
    {
        JsonElement data = JsonFormat.Read<JsonElement>(stream, out int version);
        try
        {
            JsonObject patch = ToJson(data);
            Settings settings = ToSettings(patch);
            settings.Check();
            // Version 1 wrote every setting, chosen or not.
            if (version == 1 && settings.FrameRate == OldDefaultFrameRate)
            {
                patch.Remove("frameRate");
            }
            return patch;
        }
        catch (JsonException error)
        {
            throw new InvalidDataException($"It is damaged at {error.Path?.TrimStart('$', '.')}.", error);
        }
        catch (InvalidOperationException error)
        {
            throw new InvalidDataException("It is damaged: its data is not a set of settings in UTF-8.", error);
        }
    }

    // A setting that is typed twice counts as its last mention, where JsonObject's own reader would refuse it.
    private static JsonObject ToJson(JsonElement element)
    {
        JsonObject members = [];
        foreach (JsonProperty member in element.EnumerateObject())
        {
            members[member.Name] = member.Value.ValueKind == JsonValueKind.Object ? ToJson(member.Value) : member.Value.Deserialize<JsonNode>();
        }
        return members;
    }

    private static JsonObject ToJson(Settings settings) => JsonSerializer.SerializeToNode(settings, JsonFormat.Options)!.AsObject();

    private static JsonObject Difference(JsonObject before, JsonObject after)
    {
        JsonObject changed = [];
        foreach (string name in before.Concat(after).Select(member => member.Key).Distinct().Where(name => !JsonNode.DeepEquals(before[name], after[name])))
        {
            changed[name] = before[name] is JsonObject was && after[name] is JsonObject now ? Difference(was, now) : after[name]?.DeepClone();
        }
        return changed;
    }

    private static JsonObject WithoutNulls(JsonObject patch) => new(
        from member in patch
        where member.Value is not null
        select KeyValuePair.Create<string, JsonNode?>(member.Key, member.Value is JsonObject inner ? WithoutNulls(inner) : member.Value!.DeepClone()));
}
