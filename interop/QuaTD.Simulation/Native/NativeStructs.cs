using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace QuaTD.Simulation;

[StructLayout(LayoutKind.Sequential)]
internal struct NativeMapInfo
{
    public ulong Fingerprint;
    public int Width;
    public int Height;
    public int Gold;
    public int Lives;
    public NameBytes Name;

    [InlineArray(128)]
    public struct NameBytes
    {
        private byte _first;
    }
}

[StructLayout(LayoutKind.Sequential)]
internal struct NativeRoute
{
    public double Length;
    public Cell Spawn;
    public Cell AirExit;
    public int FirstCell;
    public int CellCount;
    public int OwnCellCount;
    public int Padding;
}

[StructLayout(LayoutKind.Sequential)]
internal struct NativeBuildPreview
{
    public Refusal Refusal;
    public int Cost;
    public int Replaces;
}

[StructLayout(LayoutKind.Sequential)]
internal struct NativeLabel
{
    public nint Name;
    public nint Description;
}

[StructLayout(LayoutKind.Sequential)]
internal struct NativeRoutes
{
    public const int MaxSpawns = 16;

    public InlineArray16<NativeRoute> Routes;
    public int RouteCount;
    public int CellCount;
}
