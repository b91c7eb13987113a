using System.Runtime.InteropServices;

namespace LoopLab.Display;

/// <summary>The tests' dxgi.dll. Once loaded, it is the one that everything in this process gets.</summary>
internal sealed class StandIn(string path)
{
    private readonly SetGridFunction _setGrid = Marshal.GetDelegateForFunctionPointer<SetGridFunction>(
        NativeLibrary.GetExport(NativeLibrary.Load(Path.GetFullPath(path)), "stand_in_set_grid"));

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate void SetGridFunction(double rate, long firstBlankNanoseconds);

    public void SetGrid(double rate, long firstBlankNanoseconds) => _setGrid(rate, firstBlankNanoseconds);
}
