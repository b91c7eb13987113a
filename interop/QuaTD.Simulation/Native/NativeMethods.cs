using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

[assembly: DisableRuntimeMarshalling]
[assembly: DefaultDllImportSearchPaths(DllImportSearchPath.AssemblyDirectory)]

namespace QuaTD.Simulation;

/// <summary>The functions of towerdefense.h, which documents them.</summary>
internal static partial class NativeMethods
{
    public const int AbiVersion = 2;

    private const string Library = "towerdefense.dll";

    static NativeMethods()
    {
        int found = td_abi_version();
        if (found != AbiVersion)
        {
            throw new InvalidOperationException($"{Library} has interface version {found}, but this program needs {AbiVersion}.");
        }
    }

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial int td_abi_version();

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial nint td_last_error();

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_refusal_text(Refusal refusal, out nint text);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_get_tower_stats(TowerKind kind, int level, Branch branch, out TowerStats stats);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_get_creep_stats(CreepKind kind, out CreepStats stats);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_get_tower_label(TowerKind kind, Branch branch, out NativeLabel label);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_get_creep_label(CreepKind kind, out NativeLabel label);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_get_score_percent(Difficulty difficulty, out int percent);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial int td_builtin_map_count();

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_builtin_map(int index, out nint text, out int textBytes);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_map_read(
        ReadOnlySpan<byte> text, int textBytes, out NativeMapInfo info, Span<Terrain> terrain, int capacity, out int count);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_create(
        ReadOnlySpan<byte> mapText, int mapBytes, Difficulty difficulty, ulong seed, out ulong game);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_load(ReadOnlySpan<byte> save, int saveBytes, out ulong game);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_save(GameHandle game, Span<byte> save, int capacity, out int count);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_destroy(ulong game);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_step(GameHandle game, int ticks);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_build(GameHandle game, int x, int y, TowerKind kind, out Refusal refusal);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_upgrade(GameHandle game, int x, int y, Branch branch, out Refusal refusal);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_sell(GameHandle game, int x, int y, out Refusal refusal);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_set_targeting(
        GameHandle game, int x, int y, Targeting targeting, out Refusal refusal);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_call_wave(GameHandle game, out Refusal refusal);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_undo(GameHandle game, out Refusal refusal);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_continue_endless(GameHandle game, out Refusal refusal);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_read_summary(GameHandle game, out GameStatus summary);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_read_creeps(GameHandle game, Span<Creep> creeps, int capacity, out int count);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_read_towers(GameHandle game, Span<Tower> towers, int capacity, out int count);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_read_projectiles(
        GameHandle game, Span<Projectile> projectiles, int capacity, out int count);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_take_events(GameHandle game, Span<GameEvent> events, int capacity, out int count);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_read_wave(
        GameHandle game, int wave, Span<WaveGroup> groups, int capacity, out int count);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_read_map(GameHandle game, Span<byte> text, int capacity, out int count);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_read_routes(
        GameHandle game, out NativeRoutes routes, Span<Cell> cells, int capacity);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_preview_build(
        GameHandle game, int x, int y, TowerKind kind, out NativeBuildPreview preview, out NativeRoutes routes, Span<Cell> cells, int capacity);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_hash(GameHandle game, out ulong hash);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_autoplay(GameHandle game, int ticks);

    [LibraryImport(Library), UnmanagedCallConv(CallConvs = [typeof(CallConvCdecl)])]
    public static partial NativeStatus td_game_add_practice_creeps(GameHandle game, CreepKind kind, int count, int health);
}
