using System.Runtime.InteropServices;

namespace QuaTD.Loop.Native;

/// <summary>pixels.h, which checks nothing. Call <see cref="Library.EnsureLoaded"/> before the first use.</summary>
internal static unsafe class PixelImports
{
    internal const int LargestArea = 1 << 28;
    internal const int LongestSpriteSide = 1 << 20;
    internal const uint Nearest = 4;
    private const string Dll = Imports.Dll;
    private const CallingConvention Cdecl = CallingConvention.Cdecl;

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern int gl_pixels_sprite_words(int width, int height);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern void gl_pixels_sprite_from_image(int* sprite, int width, int height, byte* image, int stride, int premultiplied);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern void gl_pixels_sprite_from_sprite(int* sprite, int width, int height, int* original);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern void gl_pixels_fill(Surface* target, int x, int y, int width, int height, int color);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern void gl_pixels_copy(Surface* target, Surface* source, Rectangle* part, int x, int y);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern void gl_pixels_read(Surface* source, int* opaque);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern void gl_pixels_stretch(Surface* target, Surface* source, Rectangle* area, Rectangle* clip, uint style);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern void gl_pixels_blend(Surface* target, Surface* source, int x, int y, int tint);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern void gl_pixels_draw(Surface* target, int* sprite, int x, int y, int width, int height, int tint, uint style);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern void gl_pixels_draw_turned(Surface* target, int* sprite, float x, float y, float degrees, float scale, int tint, uint style);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern IntPtr gl_pixels_instruction_set();

    /// <summary>gl_pixels_surface.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal readonly struct Surface(IntPtr pixels, Size size)
    {
        private readonly IntPtr _pixels = pixels;
        private readonly Size _size = size;
    }
}
