using System.Diagnostics;

namespace GameBench;

/// <summary>Times the game through what a player does. Arguments name the scenes to run; the default is all.</summary>
internal static class Program
{
    private const string ChildVariable = "GAMEBENCH_CHILD";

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
        ("fullscreen", BoardScenes.FullScreen),
        ("4k", BoardScenes.LargeCanvas),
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
        if (Environment.GetEnvironmentVariable(ChildVariable) is null)
        {
            Console.WriteLine("| Measure | Figure |\n|---|--:|");
        }
        if (wanted is [var only])
        {
            Scenes.Single(scene => scene.Name == only).Run();
            return 0;
        }
        // A process for each, so that none finds its code compiled, its sprites painted or its memory taken by another.
        foreach (string name in wanted.Length == 0 ? names : wanted)
        {
            using Process child = Process.Start(new ProcessStartInfo(Environment.ProcessPath!, name) { Environment = { [ChildVariable] = "1" } })!;
            child.WaitForExit();
            if (child.ExitCode != 0)
            {
                return child.ExitCode;
            }
        }
        return 0;
    }
}
