using System.Runtime.CompilerServices;
using QuaTD.Loop.Native;
using Surface = QuaTD.Loop.Native.PixelImports.Surface;

// The overloads of Draw differ in their required parameters, so a call is never ambiguous.
#pragma warning disable RS0026

namespace QuaTD.Loop;

// Checks the arguments and hands the work to the DLL. The fixed statements also keep the canvas from being collected meanwhile.
public sealed unsafe partial class Canvas
{
    private const int White = -1;
    private const int Opaque = unchecked((int)0xFF000000);

    private ref readonly Surface Surface
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            PrepareForAccess();
            return ref _surface;
        }
    }

    /// <summary>Fills the whole canvas.</summary>
    /// <param name="color">The colour; its alpha is ignored.</param>
    public void Clear(Color color) => Fill(Bounds, color);

    /// <summary>Fills a rectangle.</summary>
    /// <param name="area">The rectangle.</param>
    /// <param name="color">The colour; its alpha is ignored.</param>
    public void Fill(Rectangle area, Color color) => Cover(area, color.ToArgb() | Opaque);

    /// <summary>Lays a translucent colour over a rectangle.</summary>
    /// <param name="area">The rectangle.</param>
    /// <param name="color">The colour; its alpha says how much it covers.</param>
    public void Blend(Rectangle area, Color color) => Cover(area, color.ToArgb());

    /// <summary>Lays an array of pixels over the canvas. For a picture that does not change, a <see cref="Sprite"/> is quicker.</summary>
    /// <param name="pixels">Row by row, as <see cref="System.Drawing.Imaging.PixelFormat.Format32bppPArgb"/> stores them.</param>
    /// <param name="width">The pixels in a row.</param>
    /// <param name="target">Where the top left corner goes.</param>
    /// <param name="tint">Multiplies every pixel: white changes nothing, and a lower alpha fades them.</param>
    /// <exception cref="ArgumentOutOfRangeException">The width does not divide the pixels into whole rows.</exception>
    public void Blend(int[] pixels, int width, Point target, Color tint)
    {
        _ = pixels ?? throw new ArgumentNullException(nameof(pixels));
        if (width < 1 || pixels.Length % width != 0)
        {
            throw new ArgumentOutOfRangeException(nameof(width), width, "The width must divide the pixels into whole rows.");
        }
        fixed (int* first = pixels)
        fixed (Surface* surface = &Surface)
        {
            Surface source = new((IntPtr)first, new Size(width, pixels.Length / width));
            PixelImports.gl_pixels_blend(surface, &source, target.X, target.Y, tint.ToArgb());
        }
    }

    /// <summary>Draws a sprite at its own size.</summary>
    /// <param name="sprite">The sprite.</param>
    /// <param name="target">Where its top left corner goes.</param>
    /// <param name="tint">Multiplies every pixel: white changes nothing, and a lower alpha fades the sprite.</param>
    /// <param name="flip">Mirrors it in place.</param>
    public void Draw(Sprite sprite, Point target, Color? tint = null, Flip flip = Flip.None) =>
        DrawUpright(NotNull(sprite), target.X, target.Y, sprite.Width, sprite.Height, ArgbOf(tint), StyleOf(flip, Sampling.Nearest));

    /// <summary>Draws a sprite stretched over a rectangle.</summary>
    /// <param name="sprite">The sprite.</param>
    /// <param name="target">The rectangle. Nothing is drawn unless its width and height are positive.</param>
    /// <param name="tint">Multiplies every pixel: white changes nothing, and a lower alpha fades the sprite.</param>
    /// <param name="flip">Mirrors it in place.</param>
    /// <param name="sampling">Smooth, or sharp for pixel art.</param>
    public void Draw(Sprite sprite, Rectangle target, Color? tint = null, Flip flip = Flip.None, Sampling sampling = Sampling.Smooth) =>
        DrawUpright(NotNull(sprite), target.X, target.Y, target.Width, target.Height, ArgbOf(tint), StyleOf(flip, sampling));

    /// <summary>Draws a sprite turned and scaled about its centre, which may lie between pixels.</summary>
    /// <param name="sprite">The sprite.</param>
    /// <param name="centre">Where its centre goes. The top left pixel reaches from 0, 0 to 1, 1.</param>
    /// <param name="degrees">The angle, clockwise.</param>
    /// <param name="scale">1 is the sprite's own size. 0 draws nothing, and a negative scale adds half a turn.</param>
    /// <param name="tint">Multiplies every pixel: white changes nothing, and a lower alpha fades the sprite.</param>
    /// <param name="flip">Mirrors it before it is turned.</param>
    /// <param name="sampling">Smooth, or sharp for pixel art.</param>
    /// <exception cref="ArgumentOutOfRangeException">A number is NaN or infinite.</exception>
    public void Draw(
        Sprite sprite, PointF centre, float degrees, float scale = 1, Color? tint = null, Flip flip = Flip.None, Sampling sampling = Sampling.Smooth)
    {
        fixed (int* block = NotNull(sprite).Block)
        fixed (Surface* surface = &Surface)
        {
            PixelImports.gl_pixels_draw_turned(
                surface,
                block,
                Finite(centre.X, nameof(centre)),
                Finite(centre.Y, nameof(centre)),
                Finite(degrees, nameof(degrees)),
                Finite(scale, nameof(scale)),
                ArgbOf(tint),
                StyleOf(flip, sampling));
        }
    }

    /// <summary>Stretches another canvas over a rectangle, for a picture that changes in every frame.</summary>
    /// <param name="picture">The other canvas.</param>
    /// <param name="target">The rectangle. Nothing is drawn unless its width and height are positive.</param>
    /// <param name="sampling">Smooth, or sharp for pixel art.</param>
    /// <exception cref="ArgumentException">The picture is this canvas.</exception>
    public void Draw(Canvas picture, Rectangle target, Sampling sampling = Sampling.Smooth)
    {
        if ((picture ?? throw new ArgumentNullException(nameof(picture))) == this)
        {
            throw new ArgumentException("A canvas cannot be stretched onto itself.", nameof(picture));
        }
        StretchWithin(Size, picture, target, sampling);
    }

    /// <summary>Copies another canvas onto this one's top left corner.</summary>
    /// <param name="source">The canvas to copy.</param>
    public void CopyFrom(Canvas source) =>
        CopyFrom(source, (source ?? throw new ArgumentNullException(nameof(source))).Bounds, Point.Empty);

    /// <summary>Copies part of a canvas.</summary>
    /// <param name="source">The canvas to copy from, which may be this one.</param>
    /// <param name="area">The part to copy; whatever lies outside either canvas is left out.</param>
    /// <param name="target">Where the part's top left corner goes.</param>
    public void CopyFrom(Canvas source, Rectangle area, Point target)
    {
        fixed (Surface* surface = &Surface, from = &(source ?? throw new ArgumentNullException(nameof(source))).Surface)
        {
            PixelImports.gl_pixels_copy(surface, from, &area, target.X, target.Y);
        }
    }

    /// <summary>Stretches a picture, but changes only the top left part of this canvas that has the given size.</summary>
    internal void StretchWithin(Size corner, Canvas picture, Rectangle target, Sampling sampling)
    {
        Rectangle clip = new(Point.Empty, corner);
        fixed (Surface* surface = &Surface, source = &picture.Surface)
        {
            PixelImports.gl_pixels_stretch(surface, source, &target, &clip, StyleOf(Flip.None, sampling));
        }
    }

    private static Sprite NotNull(Sprite sprite) => sprite ?? throw new ArgumentNullException(nameof(sprite));

    private static int ArgbOf(in Color? tint) => tint.HasValue ? tint.GetValueOrDefault().ToArgb() : White;

    private static uint StyleOf(Flip flip, Sampling sampling) =>
        (uint)flip > (uint)Flip.Both ? throw new ArgumentOutOfRangeException(nameof(flip), flip, "This is not a Flip.")
        : (uint)sampling > (uint)Sampling.Nearest ? throw new ArgumentOutOfRangeException(nameof(sampling), sampling, "This is not a Sampling.")
        : (uint)flip | (sampling == Sampling.Nearest ? PixelImports.Nearest : 0);

    private static float Finite(float number, string argument) =>
        Math.Abs(number) <= float.MaxValue ? number : throw new ArgumentOutOfRangeException(argument, number, "The number must be finite.");

    private void Cover(Rectangle area, int color)
    {
        fixed (Surface* surface = &Surface)
        {
            PixelImports.gl_pixels_fill(surface, area.X, area.Y, area.Width, area.Height, color);
        }
    }

    private void DrawUpright(Sprite sprite, int x, int y, int width, int height, int tint, uint style)
    {
        fixed (int* block = sprite.Block)
        fixed (Surface* surface = &Surface)
        {
            PixelImports.gl_pixels_draw(surface, block, x, y, width, height, tint, style);
        }
    }
}
