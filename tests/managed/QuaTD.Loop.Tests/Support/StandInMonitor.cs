using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace QuaTD.Loop.Tests;

/// <summary>Gives every window a monitor with a known rate, until it is disposed. Otherwise no monitor reports its blanks.</summary>
internal sealed unsafe class StandInMonitor : IDisposable
{
    private const int Healthy = 0, WaitFails = 1;
    private static readonly nint s_dxgi = NativeLibrary.Load(Path.GetFullPath((string)AppContext.GetData("StandInDxgi")!));

    public StandInMonitor(double rate)
    {
        ((delegate* unmanaged[Cdecl]<double, long, void>)NativeLibrary.GetExport(s_dxgi, "stand_in_set_grid"))(rate, 0);
        SetFault(Healthy);
    }

    // The first dxgi.dll to be loaded is the one that the loop gets.
    [ModuleInitializer]
    public static void Unplug() => SetFault(WaitFails);

    public void Dispose() => Unplug();

    private static void SetFault(int fault) => ((delegate* unmanaged[Cdecl]<int, void>)NativeLibrary.GetExport(s_dxgi, "stand_in_set_fault"))(fault);
}
