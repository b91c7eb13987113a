namespace GameBench;

/// <summary>Times the game through what a player does. Arguments name the scenes to run; the default is all.</summary>
internal static class Program
{
    private static readonly (string Name, Action Run)[] Scenes =
    [
        ("start", StorageScenes.Start),
        ("saves", StorageScenes.Saves),
        ("sound", SoundScenes.Mix),
        ("battle", () => BattleScenes.Battle("A late wave", Games.LateWave())),
        ("crowd", () => BattleScenes.Battle("With 1,400 more creeps", Games.Crowd())),
        ("snake", BattleScenes.Snake),
        ("endless", BattleScenes.Endless),
        ("undo", BoardScenes.Undo),
        ("4k", BoardScenes.FullScreen),
        ("whole", BattleScenes.WholeGame),
    ];

    [STAThread]
    private static int Main(string[] wanted)
    {
        string[] names = [.. Scenes.Select(scene => scene.Name)];
        if (wanted.Except(names).FirstOrDefault() is { } unknown)
        {
            Console.Error.WriteLine($"There is no scene \"{unknown}\". The scenes are: {string.Join(", ", names)}.");
            return 1;
        }
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        Console.WriteLine("| Measure | Figure |\n|---|--:|");
        foreach ((_, Action run) in Scenes.Where(scene => wanted.Length == 0 || wanted.Contains(scene.Name)))
        {
            run();
        }
        return 0;
    }
}
