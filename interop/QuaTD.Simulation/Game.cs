namespace QuaTD.Simulation;

/// <summary>
/// One game of Qua TD. Step it <see cref="Rules.TicksPerSecond"/> times a second; to pause, stop
/// stepping, and every command still works. It is for one thread at a time.
/// </summary>
/// <remarks>
/// Spans show the game as it was when they were got, and the same member reuses their memory after
/// the next step or command. Reading allocates only when an array outgrows its largest size so far.
/// </remarks>
public sealed class Game : IDisposable
{
    private readonly GameHandle _handle;
    private readonly NativeArray<Creep> _creeps = new(NativeMethods.td_game_read_creeps);
    private readonly NativeArray<Tower> _towers = new(NativeMethods.td_game_read_towers);
    private readonly NativeArray<Projectile> _projectiles = new(NativeMethods.td_game_read_projectiles);
    private readonly NativeArray<GameEvent> _events = new(NativeMethods.td_game_take_events);
    private readonly RouteBuffer _routes = new();
    private readonly RouteBuffer _previewRoutes = new();
    private readonly Dictionary<int, WaveGroup[]> _waves = [];
    private GameStatus _status;
    private int? _routesRevision;

    // Counts steps and commands, so that each array is fetched once between them.
    private long _changes;

    /// <summary>Starts a game that waits for its first wave to be called.</summary>
    /// <param name="map">Where to play.</param>
    /// <param name="difficulty">How much health the creeps have.</param>
    /// <param name="seed">Decides the waves. The same seed and commands give the same game.</param>
    public Game(Map map, Difficulty difficulty = Difficulty.Normal, ulong seed = 1)
        : this(GameHandle.Create(map, difficulty, seed), map)
    {
    }

    private Game(GameHandle handle, Map map)
    {
        _handle = handle;
        Map = map;
        NoteChange();
    }

    /// <summary>Gets the map.</summary>
    public Map Map { get; }

    /// <summary>Gets the gold, lives, score, wave and outcome.</summary>
    public GameStatus Status => _status;

    /// <summary>Gets the creeps, oldest first.</summary>
    public ReadOnlySpan<Creep> Creeps => _creeps.ReadOnce(_handle, _changes);

    /// <summary>Gets the towers, oldest first. One that was built over another takes its place in the order.</summary>
    public ReadOnlySpan<Tower> Towers => _towers.ReadOnce(_handle, _changes);

    /// <summary>Gets the shots in flight.</summary>
    public ReadOnlySpan<Projectile> Projectiles => _projectiles.ReadOnce(_handle, _changes);

    /// <summary>Gets a route for each spawn.</summary>
    public ReadOnlySpan<Route> Routes
    {
        get
        {
            if (_routesRevision != _status.MazeRevision)
            {
                _routes.ReadPresent(_handle);
                _routesRevision = _status.MazeRevision;
            }

            return _routes.Routes;
        }
    }

    /// <summary>Gets the groups of the next wave; none once the last has started.</summary>
    public ReadOnlySpan<WaveGroup> NextWave => _status.Wave < _status.LastWave ? GetWave(_status.Wave + 1) : [];

    /// <summary>Opens a save from this or any earlier release.</summary>
    /// <exception cref="InvalidDataException">The save is damaged or from a later release; the message says which.</exception>
    public static Game Load(ReadOnlySpan<byte> save)
    {
        GameHandle handle = GameHandle.Load(save);
        return new Game(handle, new Map(new NativeArray<byte>(NativeMethods.td_game_read_map).Read(handle)));
    }

    /// <summary>Returns the whole game with its map. Events not yet taken, and what could be undone, are left out.</summary>
    public byte[] Save()
    {
        NativeMethods.td_game_save(_handle, [], 0, out int size).ThrowIfFailed();
        byte[] save = GC.AllocateUninitializedArray<byte>(size);
        NativeMethods.td_game_save(_handle, save, size, out _).ThrowIfFailed();
        return save;
    }

    /// <summary>Advances the game.</summary>
    public void Step(int ticks = 1) => Changed(NativeMethods.td_game_step(_handle, ticks));

    /// <summary>Builds a tower, or returns why not.</summary>
    /// <remarks>It can replace a tower of another kind on which less than its price has been spent, and then costs the difference.</remarks>
    public Refusal Build(Cell cell, TowerKind kind) =>
        Changed(NativeMethods.td_game_build(_handle, cell.X, cell.Y, kind, out Refusal refusal), refusal);

    /// <summary>Raises a tower by one level, or returns why not. Only the final upgrade needs a branch.</summary>
    public Refusal Upgrade(Cell cell, Branch branch = Branch.None) =>
        Changed(NativeMethods.td_game_upgrade(_handle, cell.X, cell.Y, branch, out Refusal refusal), refusal);

    /// <summary>Sells a tower, which takes <see cref="GameStatus.SaleTicks"/>, or returns why not.</summary>
    public Refusal Sell(Cell cell) =>
        Changed(NativeMethods.td_game_sell(_handle, cell.X, cell.Y, out Refusal refusal), refusal);

    /// <summary>Sets how a tower chooses a creep, or returns why not.</summary>
    public Refusal SetTargeting(Cell cell, Targeting targeting) =>
        Changed(NativeMethods.td_game_set_targeting(_handle, cell.X, cell.Y, targeting, out Refusal refusal), refusal);

    /// <summary>Starts the next wave now, or returns why not.</summary>
    public Refusal CallWave() => Changed(NativeMethods.td_game_call_wave(_handle, out Refusal refusal), refusal);

    /// <summary>Takes back the latest build, upgrade or sale in full, or returns why not.</summary>
    /// <remarks>Running a tick, calling a wave or adding practice creeps makes all earlier commands final.</remarks>
    public Refusal Undo() => Changed(NativeMethods.td_game_undo(_handle, out Refusal refusal), refusal);

    /// <summary>Continues a won game, with ever stronger waves until it is lost, or returns why not.</summary>
    public Refusal ContinueEndless() => Changed(NativeMethods.td_game_continue_endless(_handle, out Refusal refusal), refusal);

    /// <summary>Returns what <see cref="Build"/> would do, and changes nothing.</summary>
    public BuildPreview PreviewBuild(Cell cell, TowerKind kind) => _previewRoutes.ReadPreview(_handle, cell, kind);

    /// <summary>Returns the tower on a cell, or null.</summary>
    public Tower? GetTowerAt(Cell cell)
    {
        foreach (ref readonly Tower tower in Towers)
        {
            if (tower.Cell == cell)
            {
                return tower;
            }
        }

        return null;
    }

    /// <summary>Returns the groups of a wave in the order that they enter.</summary>
    /// <exception cref="ArgumentException">The wave is not from 1 to <see cref="Rules.MaxWave"/>.</exception>
    public ReadOnlySpan<WaveGroup> GetWave(int wave) =>
        _waves.TryGetValue(wave, out WaveGroup[]? groups) ? groups : _waves[wave] = ReadWave(wave);

    /// <summary>Returns what has happened since the last call, oldest first. The span is valid until the next.</summary>
    public ReadOnlySpan<GameEvent> TakeEvents() => _events.Read(_handle);

    /// <summary>Returns a hash of everything that a save holds. It costs as much as saving.</summary>
    public ulong ComputeHash()
    {
        NativeMethods.td_game_hash(_handle, out ulong hash).ThrowIfFailed();
        return hash;
    }

    /// <summary>Advances the game with the adaptive bot as its player, who also calls the first wave.</summary>
    public void Autoplay(int ticks = 1) => Changed(NativeMethods.td_game_autoplay(_handle, ticks));

    /// <summary>Spreads creeps that pay nothing and cost no lives evenly along the routes.</summary>
    /// <exception cref="ArgumentException">The game is over, or the field would hold more than 20,000.</exception>
    public void AddPracticeCreeps(CreepKind kind, int count, int health) =>
        Changed(NativeMethods.td_game_add_practice_creeps(_handle, kind, count, health));

    /// <summary>Frees the native game.</summary>
    public void Dispose() => _handle.Dispose();

    private Refusal Changed(NativeStatus status, Refusal refusal = Refusal.None)
    {
        status.ThrowIfFailed();
        NoteChange();
        return refusal;
    }

    private void NoteChange()
    {
        _changes++;
        NativeMethods.td_game_read_summary(_handle, out _status).ThrowIfFailed();
    }

    private WaveGroup[] ReadWave(int wave) =>
        new NativeArray<WaveGroup>((game, groups, capacity, out count) =>
            NativeMethods.td_game_read_wave(game, wave, groups, capacity, out count)).Read(_handle).ToArray();
}
