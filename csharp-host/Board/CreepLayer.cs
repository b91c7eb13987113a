using System.Numerics;
using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Simulation;

namespace QuaTD.Board;

/// <summary>Draws creeps between their last two ticks.</summary>
internal static class CreepLayer
{
    private const int TicksInAPose = 8;
    private const int SmallestCell = 12;

    /// <summary>The size of creeps in cells: they stay visible on a huge map.</summary>
    public static float BodySize(Camera camera) => Math.Max(1, (float)SmallestCell / camera.CellPixels);

    public static float BubbleSize(Camera camera, CreepKind kind) => BodySize(camera) * CreepArt.RadiusOf(kind) * 2.6f;

    /// <summary>The nearest creep whose body is at, or all but at, a place.</summary>
    public static Creep? CreepAt(Camera camera, Game game, Vector2 place, float alpha)
    {
        (Creep? nearest, float least) = (null, float.MaxValue);
        foreach (ref readonly Creep creep in game.Creeps)
        {
            float distance = Vector2.Distance(creep.PositionAt(alpha), place);
            if (distance < least && distance < BodySize(camera) * (CreepArt.RadiusOf(creep.Kind) + 0.3f))
            {
                (nearest, least) = (creep, distance);
            }
        }
        return nearest;
    }

    public static void DrawBodies(Stage stage, Game game, float alpha, bool flying)
    {
        float size = BodySize(stage.Camera);
        long tick = game.Status.Tick;
        foreach (ref readonly Creep creep in game.Creeps)
        {
            if (creep.Flies == flying)
            {
                Vector2 position = creep.PositionAt(alpha);
                int pose = (int)((tick + (creep.Id * 3)) / TicksInAPose % CreepArt.Poses);
                Color tint = Palette.White.Faded(creep.IsTurnedBack ? 0.6f : 1);
                stage.PutTurned(CreepArt.Body(creep.Kind, pose), position, Stage.DegreesOf(creep.Heading), tint, size);
                if (creep.IsTurnedBack)
                {
                    stage.Put(CreepArt.Bubble, position, Palette.White, BubbleSize(stage.Camera, creep.Kind));
                }
                else if (creep.SlowPercent > 0)
                {
                    stage.Put(creep.IsBrittle ? CreepArt.Shard : CreepArt.Chill, position);
                }
            }
        }
    }

    public static void DrawHealth(Stage stage, Game game, float alpha)
    {
        foreach (ref readonly Creep creep in game.Creeps)
        {
            if (creep.Health < creep.MaxHealth)
            {
                float share = (float)creep.Health / creep.MaxHealth, radius = CreepArt.RadiusOf(creep.Kind);
                Color color = share > 0.6f ? Palette.Good : share > 0.3f ? Palette.Gold : Palette.Bad;
                Meter.Draw(stage, creep.PositionAt(alpha) - new Vector2(0, radius + 0.08f), radius * 1.8f, share, color);
            }
        }
    }
}
