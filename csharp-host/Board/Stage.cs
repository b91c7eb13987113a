using System.Numerics;
using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Loop;

namespace QuaTD.Board;

/// <summary>A canvas as seen through a camera: figures are put on it by their place on the map.</summary>
internal readonly record struct Stage(Canvas Canvas, Camera Camera, SpriteCache Sprites)
{
    /// <summary>The size of a figure that is so many cells wide.</summary>
    public static int PixelsFor(Camera camera, float cells) => Math.Max((int)(camera.CellPixels * cells), 1);

    public static float DegreesOf(Vector2 direction) => float.RadiansToDegrees(MathF.Atan2(direction.Y, direction.X));

    public void Put(Figure figure, Vector2 position) => Put(figure, position, Palette.White);

    public void Put(Figure figure, Vector2 position, Color tint, float cells = 1) =>
        Sprites.Draw(Canvas, figure, PixelsFor(Camera, cells), Camera.PixelOf(position), tint);

    public void PutTurned(Figure figure, Vector2 position, float degrees, Color tint, float cells = 1) =>
        Sprites.DrawTurned(Canvas, figure, PixelsFor(Camera, cells), (PointF)Camera.Origin + new SizeF(position * Camera.CellPixels), degrees, tint);
}
