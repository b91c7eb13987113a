using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Simulation;

namespace QuaTD.Board;

/// <summary>The board's sprites at the present zoom. Idle time prepares them, so that no frame has to.</summary>
internal sealed class BoardSprites(Camera camera)
{
    private readonly Queue<(Figure Figure, float Cells, bool Turns)> _unprepared = new();
    private int _cellPixels;

    public SpriteCache Cache { get; } = new();

    public bool IsPrepared => _unprepared.Count == 0;

    public void FollowZoom()
    {
        if (_cellPixels == camera.CellPixels)
        {
            return;
        }
        _cellPixels = camera.CellPixels;
        Cache.Clear();
        _unprepared.Clear();
        foreach ((Figure, float, bool) sprite in Catalogue())
        {
            _unprepared.Enqueue(sprite);
        }
    }

    public void PrepareNext()
    {
        (Figure figure, float cells, bool turns) = _unprepared.Dequeue();
        Cache.Prepare(figure, Stage.PixelsFor(camera, cells), turns);
    }

    private IEnumerable<(Figure Figure, float Cells, bool Turns)> Catalogue() =>
    [
        (IconArt.RouteArrow, RouteLayer.MarkSize(camera), true), (IconArt.FlightArrow, RouteLayer.MarkSize(camera), true),
        (EffectArt.MuzzleFlash, 1, true), (CreepArt.Chill, 1, false), (CreepArt.Shard, 1, false), (IconArt.Boost, 1, false),
        .. from level in Enumerable.Range(1, Rules.TowerLevels) select (TowerArt.Block(level), 1f, false),
        .. from tower in TowerArt.Variants select (TowerArt.Turret(tower.Kind, tower.Level, tower.Branch), 1f, true),
        .. from shot in Enum.GetValues<TowerKind>().Select(TowerArt.ShotOf).OfType<ShotLook>() select (shot.Figure, 1f, true),
        .. from kind in Enum.GetValues<CreepKind>()
           from pose in Enumerable.Range(0, CreepArt.Poses)
           select (CreepArt.Body(kind, pose), CreepLayer.BodySize(camera), true),
        .. from kind in Enum.GetValues<CreepKind>() select (CreepArt.Bubble, CreepLayer.BubbleSize(camera, kind), false),
        .. from animation in Effects.AllAnimations from frame in animation.Frames select (frame, animation.Cells, false),
    ];
}
