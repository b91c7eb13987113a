using System.Globalization;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace QuaTD.Simulation.Tests;

public class AbiTests
{
    private static readonly string Header = File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "towerdefense.h"));

    // header_in_c.c holds the same numbers.
    [Theory]
    [InlineData(typeof(Cell), 8)]
    [InlineData(typeof(NativeMapInfo), 152)]
    [InlineData(typeof(TowerStats), 52)]
    [InlineData(typeof(CreepStats), 40)]
    [InlineData(typeof(WaveGroup), 20)]
    [InlineData(typeof(GameStatus), 112)]
    [InlineData(typeof(Creep), 60)]
    [InlineData(typeof(Tower), 72)]
    [InlineData(typeof(Projectile), 40)]
    [InlineData(typeof(GameEvent), 28)]
    [InlineData(typeof(NativeRoute), 40)]
    [InlineData(typeof(NativeRoutes), 648)]
    [InlineData(typeof(NativeBuildPreview), 12)]
    [InlineData(typeof(NativeLabel), 16)]
    public void Structs_have_their_native_sizes(Type type, int size) =>
        Assert.Equal(size, RuntimeHelpers.SizeOf(type.TypeHandle));

    [Theory]
    [InlineData(typeof(Refusal), "REFUSAL")]
    [InlineData(typeof(Terrain), "TERRAIN")]
    [InlineData(typeof(Difficulty), "DIFFICULTY")]
    [InlineData(typeof(Outcome), "OUTCOME")]
    [InlineData(typeof(TowerKind), "TOWER(?!_LEVELS)")]
    [InlineData(typeof(CreepKind), "CREEP")]
    [InlineData(typeof(Branch), "BRANCH")]
    [InlineData(typeof(Targeting), "TARGETING")]
    [InlineData(typeof(GameEventKind), "EVENT")]
    public void Enums_match_the_header(Type type, string prefix) => Assert.Equal(
        Regex.Matches(Header, $@"TD_{prefix}_(\w+) = (\d+)").Select(m => $"{m.Groups[1].Value.Replace("_", "")}={m.Groups[2]}"),
        Enum.GetValues(type).Cast<Enum>().Select(value => $"{value}={value:D}".ToUpperInvariant()));

    [Theory]
    [InlineData("ABI_VERSION", NativeMethods.AbiVersion)]
    [InlineData("TICKS_PER_SECOND", Rules.TicksPerSecond)]
    [InlineData("TOWER_LEVELS", Rules.TowerLevels)]
    [InlineData("SCORE_SCALE", Rules.ScoreScale)]
    [InlineData("MAX_STARS", Rules.MaxStars)]
    [InlineData("MAX_WAVE", Rules.MaxWave)]
    [InlineData("MAX_MAP_SIDE_CELLS", Map.MaxSide)]
    [InlineData("MAX_MAP_BYTES", Map.MaxBytes)]
    [InlineData("MAX_SPAWNS", NativeRoutes.MaxSpawns)]
    public void Constants_match_the_header(string name, int value)
    {
        string[] factors = Regex.Match(Header, $@"TD_{name} = ([\d *]+)").Groups[1].Value.Split('*');
        Assert.Equal(value, factors.Aggregate(1, (product, factor) => product * int.Parse(factor, CultureInfo.InvariantCulture)));
    }

    [Fact]
    public void Every_function_of_the_header_says_since_which_release_it_exists() => Assert.Equal(
        Regex.Matches(Header, @"TD_CALL (td_\w+)").Select(m => m.Groups[1].Value),
        Regex.Matches(Header, @"Since \d+\.\d+\.\d+[^/]*/\s+TD_API .* TD_CALL (td_\w+)").Select(m => m.Groups[1].Value));

    [Fact]
    public void Every_function_of_the_header_is_imported_and_exported()
    {
        string[] imports = [.. typeof(NativeMethods).GetMethods(BindingFlags.Public | BindingFlags.Static).Select(m => m.Name)];
        Assert.Equal(Regex.Matches(Header, @"TD_CALL (td_\w+)").Select(m => m.Groups[1].Value).Order(), imports.Order());
        nint library = NativeLibrary.Load(Path.Combine(AppContext.BaseDirectory, "towerdefense.dll"));
        Assert.All(imports, name => Assert.True(NativeLibrary.TryGetExport(library, name, out _)));
    }
}
