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
    private readonly RouteSteps _steps;
    private Canvas? _backdrop;
    private (Rectangle Viewport, Rectangle FirstCell, int MazeRevision) _backdropShows;

    public BoardView(Game game)
    {
        _game = game;
        _towers = new TowerLayer(game.Map);
        Camera = new Camera(game.Map);
        _steps = new RouteSteps(Camera);
        Sprites = new BoardSprites(Camera);
    }

    public Camera Camera { get; }

    public BoardSprites Sprites { get; }

    public Effects Effects { get; } = new();

    public void Draw(Ui ui, Canvas canvas, Selection selection, float alpha)
    {
        Sprites.FollowZoom();
        Stage stage = new(canvas, Camera, Sprites.Cache);
        DrawBackdrop(stage);

        (Cell Cell, TowerKind Kind)? ghost =
            selection is { Tool: { } tool, Cursor: { } cursor, Wall: null } && _game.GetTowerAt(cursor) is null && !ui.IsCovered ? (cursor, tool) : null;
        BuildPreview preview = ghost is null ? default : _game.PreviewBuild(ghost.Value.Cell, ghost.Value.Kind);
        RouteLayer.DrawWalks(stage, _steps.Of(_game.Routes), Palette.Cream.Faded(preview.Routes.IsEmpty ? 0.85f : 0.35f));
        RouteLayer.DrawWalks(stage, _steps.Of(preview.Routes), Palette.Gold);

        _towers.Draw(stage, _game);
        CreepLayer.DrawBodies(stage, _game, alpha, flying: false);
        if (selection.Tool == TowerKind.Flak || HasFlyers(_game.NextWave) || IsAirRaid())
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
        }
        if (ghost is { } shown)
        {
            SelectionLayer.DrawGhost(stage, ui, _game, shown.Cell, shown.Kind, preview);
        }
    }

    public void Dispose() => _backdrop?.Dispose();

    private static bool HasFlyers(ReadOnlySpan<WaveGroup> wave)
    {
        foreach (WaveGroup group in wave)
        {
            if (group.Kind == CreepKind.Flying)
            {
                return true;
            }
        }
        return false;
    }

    private bool IsAirRaid()
    {
        foreach (ref readonly Creep creep in _game.Creeps)
        {
            if (creep.Kind == CreepKind.Flying)
            {
                return true;
            }
        }
        return _game.Status is { Wave: > 0, CallRefusal: Refusal.WaveEntering } && HasFlyers(_game.GetWave(_game.Status.Wave));
    }

    private void DrawBackdrop(Stage stage)
    {
        if (_backdrop?.Size != stage.Canvas.Size)
        {
            _backdrop?.Dispose();
            _backdrop = new Canvas(stage.Canvas.Size);
            _backdropShows = default;
        }
        (Rectangle, Rectangle, int) wanted = (Camera.Viewport, Camera.AreaOf(default), _game.Status.MazeRevision);
        if (_backdropShows != wanted)
        {
            _backdropShows = wanted;
            _backdrop.Clear(Palette.Night);
            TerrainLayer.Draw(stage with { Canvas = _backdrop }, _steps.Of(_game.Routes));
        }
        stage.Canvas.CopyFrom(_backdrop, Camera.Viewport, Camera.Viewport.Location);
    }

    private void DrawShots(Stage stage, float alpha)
    {
        foreach (ref readonly Projectile shot in _game.Projectiles)
        {
            Vector2 way = shot.Destination - shot.Previous;
            float arc = shot.Kind == TowerKind.Cannon ? 2 * shot.Progress * (1 - shot.Progress) : 0;
            stage.Put(EffectArt.Shot(shot.Kind), shot.PositionAt(alpha) - new Vector2(0, arc), SpriteCache.HeadingOf(way.X, way.Y));
        }
    }
}
