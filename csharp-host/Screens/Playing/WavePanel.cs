using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Play;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Screens.Playing;

/// <summary>The wave that is entering or else the next one, those that follow it, and the button that calls one.</summary>
internal static class WavePanel
{
    public const int Height = 224;

    private const int ListTop = 19;
    private const int ListHeight = 105;
    private const int TallestRow = 45;
    private const int LaterHeight = 38;
    private const int LaterWaves = 6;
    private const int LaterWidth = 34;

    public static void Run(Ui ui, Rectangle panel, Match match)
    {
        Game game = match.Game;
        GameStatus status = game.Status;
        ui.Box(panel, Palette.Card);
        Rectangle area = Rectangle.Inflate(panel, -10, -10);
        int wave = status.IsWaveEntering ? status.Wave : status.Wave + 1;
        if (wave > status.LastWave)
        {
            ui.Text("LAST WAVE", area.X + 2, area.Y + 6, TextStyle.Caption);
            int middle = area.X + (area.Width / 2);
            ui.Text(Line.Of($"{status.CreepCount}"), middle, area.Y + 92, TextStyle.Display.Centred);
            ui.Text("on the field", middle, area.Y + 124, TextStyle.Note.Centred);
            return;
        }

        TextStyle caption = status.IsWaveEntering ? TextStyle.Caption.In(Palette.Gold) : TextStyle.Caption;
        ui.Text(Line.Of($"{(status.IsWaveEntering ? "NOW" : "NEXT")}: WAVE {wave}"), area.X + 2, area.Y + 6, caption);
        if (status.NextWaveTicks > 0)
        {
            int seconds = (status.NextWaveTicks + Rules.TicksPerSecond - 1) / Rules.TicksPerSecond;
            ui.Text(Line.Of($"in {seconds} s"), area.Right - 2, area.Y + 6, TextStyle.Strong.Right);
        }
        Rectangle list = area with { Y = area.Y + ListTop, Height = ListHeight };
        ReadOnlySpan<WaveGroup> groups = game.GetWave(wave);
        int height = Math.Min(ListHeight / groups.Length, TallestRow);
        for (int i = 0; i < groups.Length; i++)
        {
            WaveGroupRow.Draw(ui, list with { Y = list.Y + (i * height), Height = height }, groups[i]);
        }
        int? hovered = DrawLaterWaves(ui, area with { Y = list.Bottom, Height = LaterHeight }, game, wave + 1);
        RunCallButton(ui, area.BottomRow(), match);

        if ((ui.IsHovered(list with { Height = groups.Length * height }) ? wave : hovered) is { } explained)
        {
            WaveTooltip.Draw(ui, new Point(panel.X - 20, panel.Bottom - 36), explained, game.GetWave(explained));
        }
    }

    private static void RunCallButton(Ui ui, Rectangle area, Match match)
    {
        GameStatus status = match.Game.Status;
        Look look = Buttons.EnabledIf(status.CallRefusal == Refusal.None, Look.Primary);
        string label = status.Wave == 0 ? "Start wave 1" : status.IsWaveEntering ? "Creeps are entering" : "Call early";
        if (ui.Button(area, label, Keys.N, look, status.EarlyCallGold > 0 ? Line.Of($"+{status.EarlyCallGold} gold") : ""))
        {
            match.Game.CallWave();
            match.IsPaused = false;
        }
    }

    /// <summary>Returns the wave under the mouse.</summary>
    private static int? DrawLaterWaves(Ui ui, Rectangle row, Game game, int first)
    {
        int? hovered = null;
        int y = row.Y + (row.Height / 2);
        ui.Text(first <= game.Status.LastWave ? "THEN" : "", row.X + 2, y, TextStyle.Caption);
        for (int wave = first; wave < first + LaterWaves && wave <= game.Status.LastWave; wave++)
        {
            Rectangle slot = row with { X = row.X + 49 + ((wave - first) * LaterWidth), Width = LaterWidth };
            if (ui.IsHovered(slot))
            {
                hovered = wave;
                ui.Box(new Rectangle(slot.X, y - (LaterWidth / 2), LaterWidth, LaterWidth), Palette.Gold);
            }
            ui.CreepIcon(MostNotable(game.GetWave(wave)), slot.X + (LaterWidth / 2), y, LaterWidth - 4);
        }
        return hovered;
    }

    // Bosses and flyers are what a player must prepare for.
    private static CreepKind MostNotable(ReadOnlySpan<WaveGroup> groups)
    {
        CreepKind kind = groups[0].Kind;
        foreach (WaveGroup group in groups)
        {
            if (Rules.GetStats(group.Kind).IsBoss)
            {
                return group.Kind;
            }
            kind = group.Flies ? group.Kind : kind;
        }
        return kind;
    }
}
