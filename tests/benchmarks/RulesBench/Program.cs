// Times the rules through QuaTD.Simulation: RulesBench FOLDER
// The folder holds the scenes of towerdefense_benchmarks, which times the same work from C.

using System.Diagnostics;
using QuaTD.Simulation;

const int Runs = 15;
const int CommandsPerRun = 10;

if (args is not [string folder])
{
    Console.Error.WriteLine("Usage: RulesBench FOLDER");
    return 1;
}

Console.WriteLine("| From C#, ms | Small | Large |\n|---|--:|--:|");
Row("A second of battle", "battle", PlayASecond);
Row("A second of Splitters dying", "splitters", PlayASecond);
Row("A second of Healers", "healers", PlayASecond);
Row("A second of endless play", "endless", PlayASecond);
Row("Reading a wave from the seed", "endless", (game, _) => ForEach([.. Enumerable.Range(game.Status.Wave, 10)], wave => game.GetWave(wave)));
Row("Starting a game", "battle", (game, _) => new(() => new Game(game.Map, seed: 99).Dispose()));
Row("Reading the state for a frame", "battle", ReadAFrame);
Row("Previewing a build", "battle", (game, _) => ForEach(FreeCells(game), cell => game.PreviewBuild(cell, TowerKind.Beacon)));
Row("Building a Beacon", "battle", (game, _) => BuildBeacons(game, FreeCells(game)));
Row("Building over a tower", "battle", (game, _) => BuildBeacons(game, TowersAtLevel(game, 1)));
Row("A final upgrade", "battle", (game, _) => ForEach(TowersAtLevel(game, 3), cell => Must(game.Upgrade(cell, Branch.B))));
Row("Undoing a build", "battle", UndoBuilds);
Row("Saving", "battle", (game, _) => new(() => game.Save()));
Row("Loading", "battle", (_, save) => Load(save));
Row("Loading an edited save", "battle", (_, save) => Load([.. "{ "u8, .. save.AsSpan(1)]));
Row("Four seconds of the bot", "bot", (game, _) => new(() => game.Autoplay(4 * Rules.TicksPerSecond)));
return 0;

void Row(string title, string scene, Func<Game, byte[], Trial> feature)
{
    double Time(string size) => MedianMilliseconds(feature, File.ReadAllBytes(Path.Combine(folder, $"{scene}-{size}.json")));
    Console.WriteLine($"| {title} | {Time("small"):F4} | {Time("large"):F4} |");
}

// Every run has a newly loaded game, so that all of them do the same work.
static double MedianMilliseconds(Func<Game, byte[], Trial> feature, byte[] save)
{
    List<double> times = [];
    while (times.Count < Runs)
    {
        using var game = Game.Load(save);
        Trial trial = feature(game, save);
        long start = Stopwatch.GetTimestamp();
        trial.Work();
        times.Add(Stopwatch.GetElapsedTime(start).TotalMilliseconds / trial.Repeats);
    }

    return times.Order().ElementAt(Runs / 2);
}

static Trial PlayASecond(Game game, byte[] save) => new(() =>
{
    for (int tick = 0; tick < Rules.TicksPerSecond; tick++)
    {
        game.Step();
        game.TakeEvents();
    }
});

// As in every frame but the first, the arrays have their size already.
static Trial ReadAFrame(Game game, byte[] save)
{
    void Read()
    {
        game.Step(0);
        _ = game.Creeps.Length + game.Towers.Length + game.Projectiles.Length;
    }

    Read();
    return new(Read);
}

static Trial UndoBuilds(Game game, byte[] save)
{
    Cell[] cells = FreeCells(game);
    BuildBeacons(game, cells).Work();
    return ForEach(cells, _ => Must(game.Undo()));
}

static Trial Load(byte[] save) => new(() => Game.Load(save).Dispose());

static Trial BuildBeacons(Game game, Cell[] cells) => ForEach(cells, cell => Must(game.Build(cell, TowerKind.Beacon)));

static Trial ForEach<T>(T[] items, Action<T> act) => new(() => Array.ForEach(items, act), items.Length);

static Cell[] TowersAtLevel(Game game, int level) =>
    [.. game.Towers.ToArray().Where(tower => tower.Level == level).Select(tower => tower.Cell).Take(CommandsPerRun)];

// Cells in the middle of a lane that no creep is on.
static Cell[] FreeCells(Game game) =>
[
    .. Enumerable.Range(0, 5 * game.Map.Height / 4)
        .Select(i => new Cell(4 + (3 * (i % 5)), 1 + (4 * (i / 5))))
        .Where(cell => game.PreviewBuild(cell, TowerKind.Beacon).Refusal == Refusal.None)
        .Take(CommandsPerRun),
];

// A refused command does next to no work, so it must never be timed.
static void Must(Refusal refusal)
{
    if (refusal != Refusal.None)
    {
        throw new InvalidOperationException(Rules.Explain(refusal));
    }
}

/// <summary>The work to be timed, and how many times it does the thing.</summary>
internal sealed record Trial(Action Work, int Repeats = 1);
