using System.Numerics;
using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Board;

/// <summary>Hits, kills, leaks and rising numbers. They play in real time, so they can be read at any game speed.</summary>
internal sealed class Effects
{
    private const float LeakSeconds = 0.7f;
    private const float BossCells = 2.5f;
    private const float LeakCells = 3;
    private const float BuildCells = 1.9f;

    // Circular buffers: in a crowd the oldest gives way, which bounds both memory and clutter.
    private readonly Animation[] _animations = new Animation[192];
    private readonly Number[] _numbers = new Number[32];
    private int _nextAnimation;
    private int _nextNumber;
    private (double Start, Vector2 At) _lastLeakRing = (double.NegativeInfinity, default);
    private double _lastLeak = double.NegativeInfinity;

    /// <summary>Every animation that can play, with its size in cells.</summary>
    public static IEnumerable<(Figure[] Frames, float Cells)> AllAnimations =>
    [
        (EffectArt.Splat, 1), (EffectArt.Splat, BossCells), (EffectArt.Shock, LeakCells), (EffectArt.Shock, BuildCells), (EffectArt.Mending, 1),
        .. TowerArt.Variants.Select(tower => HitOf(tower.Kind, tower.Level, tower.Branch)),
    ];

    /// <summary>From 1 just after a leak down to 0.</summary>
    public float Alarm(double now) => (float)Math.Clamp(1 - ((now - _lastLeak) / LeakSeconds), 0, 1);

    public void Add(in GameEvent happened, double now)
    {
        Vector2 at = happened.Position;
        switch (happened.Kind)
        {
            case GameEventKind.Hit:
                (Figure[] frames, float cells) = HitOf(happened.Tower, happened.Amount, happened.Branch);
                Play(frames, cells, frames == EffectArt.Blast ? Palette.White : TowerArt.ColorOf(happened.Tower), frames == EffectArt.Spark ? 0.16f : 0.34f);
                break;
            case GameEventKind.Kill:
                Play(EffectArt.Splat, Rules.GetStats(happened.Creep).IsBoss ? BossCells : 1, CreepArt.ColorOf(happened.Creep), 0.4f);
                Raise(happened.Amount, Palette.Gold);
                break;
            case GameEventKind.Split:
                Play(EffectArt.Shock, BuildCells, CreepArt.ColorOf(Rules.GetStats(happened.Creep).SplitsInto), 0.35f);
                break;
            case GameEventKind.Healed:
                Play(EffectArt.Mending, 1, CreepArt.ColorOf(happened.Creep).Lighter(0.5f), 0.7f);
                break;
            case GameEventKind.Leak:
                // The rings of a crowd would add up to a red disc that hides the keep.
                if (now - _lastLeakRing.Start > LeakSeconds / 2 || at != _lastLeakRing.At)
                {
                    _lastLeakRing = (now, at);
                    Play(EffectArt.Shock, LeakCells, Palette.Bad, LeakSeconds);
                }
                Raise(-happened.Amount, Palette.Bad);
                _lastLeak = now;
                break;
            case GameEventKind.Built or GameEventKind.Upgraded:
                Play(EffectArt.Shock, BuildCells, happened.Kind == GameEventKind.Built ? Palette.Cream : Palette.Gold, 0.3f);
                break;
            case GameEventKind.Sold or GameEventKind.Undone:
                Play(EffectArt.Splat, 1, Palette.Steel, 0.4f);
                Raise(happened.Amount, Palette.Gold);
                break;
        }

        void Play(Figure[] frames, float cells, Color tint, float seconds)
        {
            _animations[_nextAnimation] = new Animation(frames, at, cells, tint, now, seconds);
            _nextAnimation = (_nextAnimation + 1) % _animations.Length;
        }

        void Raise(int amount, Color color)
        {
            if (amount != 0)
            {
                _numbers[_nextNumber] = new Number(amount, at, color, now + Number.Seconds);
                _nextNumber = (_nextNumber + 1) % _numbers.Length;
            }
        }
    }

    public void Draw(Stage stage, Ui ui)
    {
        foreach (ref readonly Animation animation in _animations.AsSpan())
        {
            if (animation.Frames is not null && (float)Math.Max(ui.Now - animation.Start, 0) / animation.Seconds is < 1 and var age)
            {
                ui.IsAnimating = true;
                stage.Put(animation.Frames[(int)(age * animation.Frames.Length)], animation.At, animation.Tint.Faded(2.2f * (1 - age)), cells: animation.Cells);
            }
        }
        Typeface typeface = ui.TypefaceOf(TextStyle.Strong);
        foreach (ref readonly Number number in _numbers.AsSpan())
        {
            if (number.Amount != 0 && (float)(number.End - ui.Now) / Number.Seconds is > 0 and var left)
            {
                ui.IsAnimating = true;
                ReadOnlySpan<char> text = Line.Of($"{number.Amount:+0;−0}");
                Point at = stage.Camera.PixelOf(number.At) - new Size(typeface.Measure(text) / 2, ui.ToPixels(36 - (28 * left * left)));
                foreach (Size shift in (ReadOnlySpan<Size>)[new(-1, 0), new(1, 0), new(0, -1), new(0, 2)])
                {
                    typeface.Draw(stage.Canvas, text, at + shift, Palette.Ink.Faded(3 * left));
                }
                typeface.Draw(stage.Canvas, text, at, number.Color.Faded(3 * left));
            }
        }
    }

    private static (Figure[] Frames, float Cells) HitOf(TowerKind kind, int level, Branch branch) =>
        Rules.GetStats(kind, level, branch).Splash is > 0 and var radius
            ? (TowerArt.ShotOf(kind) is { Explodes: true } ? EffectArt.Blast : EffectArt.Shock, 2 * radius)
            : (EffectArt.Spark, 1);

    private readonly record struct Animation(Figure[]? Frames, Vector2 At, float Cells, Color Tint, double Start, float Seconds);

    private readonly record struct Number(int Amount, Vector2 At, Color Color, double End)
    {
        public const float Seconds = 0.9f;
    }
}
