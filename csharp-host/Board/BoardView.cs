using System.Numerics;
using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Loop;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Board;

/// <summary>Puts the board's layers together, from the terrain up to the player's cursor.</summary>
internal sealed class BoardView : IDisposable
{
    private readonly Game _game;
    private readonly TowerLayer _towers;
    private readonly Backdrop _backdrop = new();

    public BoardView(Game game)
    {
        _game = game;
        _towers = new TowerLayer(game.Map);
        Camera = new Camera(game.Map);
        Sprites = new BoardSprites(Camera);
    }

    public Camera Camera { get; }

    public BoardSprites Sprites { get; }

    public Effects Effects { get; } = new();

    public void Draw(Ui ui, Canvas canvas, Selection selection, float alpha)
    {
        Sprites.FollowZoom();
        Stage stage = new(canvas, Camera, Sprites.Cache);
        _backdrop.Draw(stage, _game);

        (Cell Cell, TowerKind Kind)? ghost = selection is { Tool: { } tool, Cursor: { } cursor, Wall: null } && !ui.IsCovered ? (cursor, tool) : null;
        BuildPreview preview = ghost is null ? default : _game.PreviewBuild(ghost.Value.Cell, ghost.Value.Kind);
        bool reroutes = !preview.Routes.IsEmpty && !preview.Replaces;
        RouteLayer.DrawWalks(stage, _game.Routes, Palette.Cream.Faded(reroutes ? 0.35f : 0.85f));
        RouteLayer.DrawWalks(stage, reroutes ? preview.Routes : [], Palette.Gold);

        _towers.Draw(stage, _game);
        CreepLayer.DrawBodies(stage, _game, alpha, flying: false);
        if ((selection.Tool is { } held && Rules.GetStats(held, 1) is { HitsAir: true, HitsGround: false }) || AreFlyersNear())
        {
            RouteLayer.DrawFlights(stage, _game.Routes);
        }
        CreepLayer.DrawBodies(stage, _game, alpha, flying: true);
        DrawShots(stage, alpha);
        CreepLayer.DrawHealth(stage, _game, alpha);
        Effects.Draw(stage, ui);

        if (!ui.IsCovered)
        {
            SelectionLayer.Draw(stage, ui, _game, selection);
            SelectionLayer.DrawCreepUnderCursor(stage, ui, _game, selection, alpha);
        }
        // A click on a tower that cannot be built over selects it.
        if (ghost is { } shown && (preview.Replaces || _game.GetTowerAt(shown.Cell) is null))
        {
            SelectionLayer.DrawGhost(stage, ui, _game, shown.Cell, shown.Kind, preview);
        }
    }

    public void Dispose() => _backdrop.Dispose();

    private static bool HasFlyers(ReadOnlySpan<WaveGroup> wave)
    {
        foreach (WaveGroup group in wave)
        {
            if (group.Flies)
            {
                return true;
            }
        }
        return false;
    }

    private bool AreFlyersNear()
    {
        foreach (ref readonly Creep creep in _game.Creeps)
        {
            if (creep.Flies)
            {
                return true;
            }
        }
        return HasFlyers(_game.NextWave) || (_game.Status.IsWaveEntering && HasFlyers(_game.GetWave(_game.Status.Wave)));
    }

    private void DrawShots(Stage stage, float alpha)
    {
        foreach (ref readonly Projectile shot in _game.Projectiles)
        {
            if (TowerArt.ShotOf(shot.Kind) is { } look)
            {
                Vector2 lift = new(0, 4 * look.Arc * shot.Progress * (1 - shot.Progress));
                stage.PutTurned(look.Figure, shot.PositionAt(alpha) - lift, Stage.DegreesOf(shot.Destination - shot.Previous), Palette.White);
            }
        }
    }
}
