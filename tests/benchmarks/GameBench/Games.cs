using QuaTD.Simulation;

namespace GameBench;

/// <summary>The games that the scenes measure.</summary>
internal static class Games
{
    public const int LargestSide = 128;

    /// <summary>The break after a crowded wave, which lasts longer than a measurement.</summary>
    public static Game LateWave()
    {
        Game game = new(Map.BuiltIn[1], Difficulty.Hard, seed: 20270103);
        return game.PlayedUntil(status => status is { Wave: >= 20, NextWaveTicks: > 0, CreepCount: >= 30 });
    }

    /// <summary>Enough creeps that over 1,000 are left at the end of a measurement.</summary>
    public static Game Crowd()
    {
        Game game = LateWave();
        foreach (CreepKind kind in (CreepKind[])[CreepKind.Normal, CreepKind.Fast, CreepKind.Armoured, CreepKind.Swarm])
        {
            game.AddPracticeCreeps(kind, 350, health: 100_000);
        }
        return game;
    }

    /// <summary>The largest map, nearly all of it one route that 16 spawns share.</summary>
    public static Game Snake() => new(Map.Parse(string.Join('\n', Enumerable.Range(0, LargestSide).Select(y => y switch
    {
        0 => new string('S', 16).PadRight(LargestSide, '.'),
        LargestSide - 1 => "E".PadRight(LargestSide, '#'),
        _ when y % 2 == 0 => new string('.', LargestSide),
        // Two cells wide, so that a tower fits into a bend and its route must be previewed.
        _ => y % 4 == 1 ? "..".PadLeft(LargestSide, '#') : "..".PadRight(LargestSide, '#'),
    }))));

    /// <summary>Open grass, with a spawn and an exit in the middle row.</summary>
    public static Game OpenField(int width, int height, string settings) => new(Map.Parse($"{settings}\n\n" + string.Join('\n',
        Enumerable.Range(0, height).Select(y => y == height / 2 ? $"S{new string('.', width - 2)}E" : new string('.', width)))));

    /// <summary>Lets the bot play, and go on after a win.</summary>
    public static Game PlayedUntil(this Game game, Func<GameStatus, bool> condition)
    {
        while (!condition(game.Status))
        {
            if (game.Status.Outcome != Outcome.Playing && game.ContinueEndless() != Refusal.None)
            {
                throw new InvalidOperationException($"The bot lost in wave {game.Status.Wave}; choose another seed.");
            }
            game.Autoplay();
        }
        game.TakeEvents();
        return game;
    }
}
