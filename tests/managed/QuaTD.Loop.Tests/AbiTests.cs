using System.Reflection;
using System.Runtime.InteropServices;
using QuaTD.Loop.Native;

namespace QuaTD.Loop.Tests;

public sealed class AbiTests
{
    // The same numbers stand in the native tests' header_is_c.c. The consumer tests run a 32-bit program.
    [Theory]
    [InlineData(typeof(FrameTime), 40, "_delta 0 _total 8 Index 16 DeltaSeconds 24 Alpha 32")]
    [InlineData(typeof(State), 24, "NextFrame 0 Running 8 Hidden 12 Background 16 Synced 20")]
    [InlineData(typeof(Display), 24, "StructSize 0 RefreshesPerFrame 4 RefreshRate 8 MissedRefreshes 16")]
    [InlineData(typeof(Percentiles), 24, "_p50 0 _p99 8 _max 16")]
    [InlineData(typeof(LoopStatistics), 112, "Frames 0 Updates 8 DroppedFrames 16 _lost 24 FrameRate 32 Interval 40 UpdateTime 64 RenderTime 88")]
    [InlineData(typeof(FrameTiming), 32, "_start 0 _interval 8 _update 16 _render 24")]
    [InlineData(typeof(Settings), 104, "StructSize 0 Precision 4 FrameRate 8 UpdateRate 16 BackgroundFrameRate 24 TimeScale 32 MaxCatchUp 40 OwnerWindow 48 " +
        "UpdateOrder 56 Paused 60 OnDemand 64 SyncToDisplay 68 Update 72 Render 80 User 88 PacingHandle 96")]
    public void Sizes_and_offsets_are_the_headers(Type type, int size, string offsets) =>
        Assert.Equal((size, offsets), (Marshal.SizeOf(type), StructLayouts.Describe(type)));

    [Fact]
    public void Every_import_resolves_and_is_cdecl()
    {
        Library.EnsureLoaded();
        Marshal.PrelinkAll(typeof(Imports));
        Marshal.PrelinkAll(typeof(Native.Win32));
        Assert.All(
            typeof(Imports).GetMethods(BindingFlags.Static | BindingFlags.NonPublic).Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl)),
            method => Assert.Equal(CallingConvention.Cdecl, method.GetCustomAttribute<DllImportAttribute>()!.CallingConvention));
    }

    [Fact]
    public unsafe void The_defaults_are_the_dlls()
    {
        Library.EnsureLoaded();
        var getDefaults = (delegate* unmanaged[Cdecl]<Settings*, int, Status>)NativeLibrary.GetExport(NativeLibrary.Load(DllPath), "gl_loop_default_settings");
        Settings settings;
        Assert.Equal(Status.Ok, getDefaults(&settings, sizeof(Settings)));
        Assert.Equal(settings, Settings.Default);
    }

    [Fact]
    public void The_dll_carries_the_packages_version() => Assert.Equal(
        typeof(GameLoop).Assembly.GetName().Version!.ToString(3),
        System.Diagnostics.FileVersionInfo.GetVersionInfo(DllPath).ProductVersion);

    private static string DllPath => Path.GetFullPath("runtimes/win-x64/native/gameloop.dll", AppContext.BaseDirectory);
}
