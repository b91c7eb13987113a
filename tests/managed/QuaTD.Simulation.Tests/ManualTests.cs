using System.Numerics;
using System.Text.RegularExpressions;

namespace QuaTD.Simulation.Tests;

public class ManualTests
{
    [Fact]
    public void The_example_in_the_rules_runs_as_it_is_printed()
    {
        const float alpha = 1;
        List<Vector2> drawn = [];
        List<GameEventKind> shown = [];
        void Draw(Vector2 position) => drawn.Add(position);
        void Show(GameEvent happened) => shown.Add(happened.Kind);

        using var game = new Game(Map.BuiltIn[0], Difficulty.Normal);
        Refusal refusal = game.Build(new Cell(10, 8), TowerKind.Gun);
        game.CallWave();
        game.Step();                                   // 60 times a second
        foreach (Creep creep in game.Creeps) { Draw(creep.PositionAt(alpha)); }
        foreach (GameEvent happened in game.TakeEvents()) { Show(happened); }

        Assert.Equal((Refusal.None, 1), (refusal, drawn.Count));
        Assert.Equal([GameEventKind.Built, GameEventKind.WaveStarted], shown);
        string example = Regex.Match(Read("rules.md"), "(?s)```csharp(.+?)```").Groups[1].Value;
        Assert.NotEmpty(example);
        Assert.Contains(example, Read("ManualTests.cs"));
    }

    private static string Read(string name) => Regex.Replace(File.ReadAllText(Path.Combine(AppContext.BaseDirectory, name)), @"\s+", " ");
}
