using System.Text;
using QuaTD.Testing;

namespace QuaTD.Simulation.Tests;

public sealed class MapTests : IDisposable
{
    private const string Text = "name: Forêt\r\ngold: 75\r\nlives: 3\r\nS.#\r\n.=E\r\n";

    private readonly TempFolder _folder = new();

    public void Dispose() => _folder.Dispose();

    [Fact]
    public void A_map_shows_its_settings_and_terrain()
    {
        var map = Map.Parse(Text);
        Assert.Equal(("Forêt", 3, 2, 75, 3), (map.Name, map.Width, map.Height, map.Gold, map.Lives));
        Assert.Equal((Terrain.Rock, Terrain.Road), (map[2, 0], map[1, 1]));
        Assert.Throws<ArgumentOutOfRangeException>("x", () => map[3, 0]);
        Assert.NotEqual(map.Fingerprint, Map.Parse(Text.Replace('#', '.')).Fingerprint);
    }

    [Fact]
    public void Four_maps_are_built_in() =>
        Assert.Equal(["Meadow", "Crossroads", "Canyon", "Citadel"], Map.BuiltIn.Select(map => map.Name));

    [Theory]
    [InlineData("utf-8")]
    [InlineData("utf-16")]
    public void A_file_as_Notepad_saves_it_is_the_same_map(string encoding) =>
        Assert.Equal(Map.Parse(Text.ReplaceLineEndings("\n")).Fingerprint, Load(Text, Encoding.GetEncoding(encoding)).Fingerprint);

    [Theory]
    [InlineData("S.E\n..", "Line 2: the row has 2 cells")]
    [InlineData("", "Line 1: the file ends without a grid")]
    [InlineData(Text, "not UTF-8")]
    public void A_bad_file_gets_its_cause(string text, string message) =>
        Assert.Contains(message, Assert.Throws<InvalidDataException>(() => Load(text, Encoding.Latin1)).Message);

    [Fact]
    public void A_byte_order_mark_does_not_hide_text_that_is_not_UTF_8() =>
        Assert.Contains("not UTF-8", Assert.Throws<InvalidDataException>(() => Load("\u00EF\u00BB\u00BF" + Text, Encoding.Latin1)).Message);

    [Fact]
    public void A_huge_file_is_refused() =>
        Assert.Contains("larger than", Assert.Throws<InvalidDataException>(() => Load("SE" + new string('\n', 1 << 20), Encoding.ASCII)).Message);

    private Map Load(string text, Encoding encoding)
    {
        string path = _folder["forêt 地図.txt"];
        File.WriteAllText(path, text, encoding);
        return Map.Load(path);
    }
}
