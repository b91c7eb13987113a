using System.Numerics;
using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Simulation;

namespace QuaTD.Board;

/// <summary>Draws towers. The rules aim at once, so the turning and the recoil are added here.</summary>
internal sealed class TowerLayer(Map map)
{
    private const float TurnRadiansPerTick = 0.3f;
    private const float SpinDegreesPerTick = 1.5f;
    private const int RecoilTicks = 8;
    private const int FlashTicks = 3;

    private static readonly Vector2 Rise = new(0, -TowerArt.TurretRise);
    private static readonly Vector2 Corner = new(0.33f, -0.33f);

    private readonly float[] _aims = new float[map.Width * map.Height];
    private long _tick = int.MinValue;

    public static void DrawGhost(Stage stage, Cell cell, TowerKind kind, Color tint)
    {
        stage.Put(TowerArt.Block(1), cell.Centre, tint);
        stage.PutTurned(TowerArt.Turret(kind, 1), cell.Centre + Rise, 0, tint);
    }

    public void Draw(Stage stage, Game game)
    {
        float turn = (game.Status.Tick - _tick) * TurnRadiansPerTick;
        _tick = game.Status.Tick;
        Rectangle seen = stage.Camera.NearbyCells;
        foreach (ref readonly Tower tower in game.Towers)
        {
            if (seen.Contains(tower.Cell.X, tower.Cell.Y))
            {
                stage.Put(TowerArt.Block(tower.Level), tower.Cell.Centre, TintOf(tower));
            }
        }
        foreach (ref readonly Tower tower in game.Towers)
        {
            ref float aim = ref _aims[(tower.Cell.Y * map.Width) + tower.Cell.X];
            aim += Math.Clamp(MathF.IEEERemainder(tower.AimRadians - aim, MathF.Tau), -turn, turn);
            if (!seen.Contains(tower.Cell.X, tower.Cell.Y))
            {
                continue;
            }
            DrawTurret(stage, tower, aim);
            if (tower.BoostPercent > 0)
            {
                stage.Put(IconArt.Boost, tower.Cell.Centre + Corner);
            }
            if (tower.IsBeingSold)
            {
                Meter.Draw(stage, tower.Cell.Centre, 0.8f, 1 - tower.SaleProgress, Palette.Gold);
            }
        }
    }

    private static Color TintOf(in Tower tower) => tower.IsBeingSold ? Palette.White.Faded(0.55f) : Palette.White;

    private void DrawTurret(Stage stage, in Tower tower, float aim)
    {
        Figure turret = TowerArt.Turret(tower.Kind, tower.Level, tower.Branch);
        if (TowerArt.ShotOf(tower.Kind) is not { } shot)
        {
            stage.PutTurned(turret, tower.Cell.Centre + Rise, (float)(_tick * (double)SpinDegreesPerTick % 360), TintOf(tower));
            return;
        }
        int sinceShot = tower.ReloadTicksLeft > 0 && !tower.IsBeingSold ? tower.Stats.ReloadTicks - tower.ReloadTicksLeft : RecoilTicks;
        float recoil = 0.09f * Math.Clamp(1 - ((float)sinceShot / RecoilTicks), 0, 1), degrees = float.RadiansToDegrees(aim);
        Vector2 position = tower.Cell.Centre + Rise - (new Vector2(MathF.Cos(aim), MathF.Sin(aim)) * recoil);
        stage.PutTurned(turret, position, degrees, TintOf(tower));
        if (sinceShot < FlashTicks && shot.Flashes)
        {
            stage.PutTurned(EffectArt.MuzzleFlash, position, degrees, Palette.White);
        }
    }
}
