using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Play;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Screens.Playing;

/// <summary>Lives, gold, wave and score; pause and speed; the menu button.</summary>
internal static class TopBar
{
    private static readonly (int Speed, Keys Key)[] Speeds = [(1, Keys.Q), (2, Keys.W), (4, Keys.E), (8, Keys.R)];

    /// <summary>Returns whether the menu is wanted.</summary>
    public static bool Run(Ui ui, Rectangle area, Match match, float alarm)
    {
        GameStatus status = match.Game.Status;
        ui.Fill(area, Palette.Panel);
        Counter(ui, 16, IconArt.Heart, Palette.White, Line.Of($"{status.Lives}"), Palette.Text.Mix(Palette.Bad, 2 * alarm));
        Counter(ui, 124, IconArt.Coin, Palette.White, Line.Of($"{status.Gold}"), Palette.Gold);
        Counter(ui, 262, IconArt.Flag, Palette.White, status.IsEndless ? Line.Of($"{status.Wave} / ∞") : Line.Of($"{status.Wave} / {status.WaveCount}"), Palette.Text);
        Counter(ui, 396, IconArt.Star, Palette.Ice, Line.Of($"{status.Score}"), Palette.Text);

        Rectangle menu = new(area.Right - 12 - 104, 9, 104, 36);
        Rectangle speeds = menu with { X = menu.X - 16 - 264, Width = 264 };
        Rectangle pause = menu with { X = speeds.X - 16 - 146, Width = 146 };
        if (pause.X - 556 is > 110 and var room)
        {
            ui.Text(match.Game.Map.Name, pause.X - 18, 19, TextStyle.Strong.Right, room - 18);
            ui.Text(Line.Of($"{Names.Of(status.Difficulty)}{(status.IsEndless ? " · Endless" : "")}"), pause.X - 18, 37, TextStyle.Note.Right);
        }
        if (ui.Button(pause, match.IsPaused ? "Resume" : "Pause", Keys.Space, match.IsPaused ? Look.Primary : Look.Plain))
        {
            match.IsPaused = !match.IsPaused;
        }
        for (int i = 0; i < Speeds.Length; i++)
        {
            (int speed, Keys key) = Speeds[i];
            if (ui.Button(speeds.Column(i, Speeds.Length, 4), Line.Of($"{speed}×"), key, Buttons.ChosenIf(match.Speed == speed)))
            {
                match.Speed = speed;
            }
        }
        return ui.Button(menu, "Menu", Keys.M);
    }

    private static void Counter(Ui ui, int x, Figure icon, Color tint, ReadOnlySpan<char> value, Color color)
    {
        ui.Icon(icon, x + 12, 27, 24, tint);
        ui.Text(value, x + 32, 27, TextStyle.Heading.In(color));
    }
}
