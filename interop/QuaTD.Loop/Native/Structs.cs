using System.Runtime.InteropServices;

namespace QuaTD.Loop.Native;

/// <summary>gl_loop_settings.</summary>
[StructLayout(LayoutKind.Sequential)]
internal unsafe struct Settings
{
    public uint StructSize;
    public LoopPrecision Precision;
    public double FrameRate;
    public double UpdateRate;
    public double BackgroundFrameRate;
    public double TimeScale;
    public long MaxCatchUp;
    public ulong OwnerWindow;
    public UpdateOrder UpdateOrder;
    public int Paused;
    public int OnDemand;
    public int SyncToDisplay;
    public IntPtr Update;
    public IntPtr Render;
    public IntPtr User;
    public ulong PacingHandle;

    // Not taken from the DLL, which a designer must be able to do without.
    public static Settings Default => new()
    {
        StructSize = (uint)sizeof(Settings),
        FrameRate = 60,
        UpdateRate = 60,
        BackgroundFrameRate = double.PositiveInfinity,
        TimeScale = 1,
        MaxCatchUp = 250_000_000,
    };
}

/// <summary>gl_loop_state.</summary>
[StructLayout(LayoutKind.Sequential)]
internal struct State
{
    public long NextFrame;
    public int Running;
    public int Hidden;
    public int Background;
    public int Synced;
}

/// <summary>gl_loop_display.</summary>
[StructLayout(LayoutKind.Sequential)]
internal struct Display
{
    public uint StructSize;
    public int RefreshesPerFrame;
    public double RefreshRate;
    public long MissedRefreshes;
}
