using System.Runtime.InteropServices;

namespace LoopLab.Display;

/// <summary>A monitor's IDXGIOutput, through which the Lab sees its blanks without the loop's help.</summary>
internal sealed unsafe class DxgiOutput : IDisposable
{
    // Places in the interfaces' tables of methods.
    private const int EnumAdapters = 7, EnumOutputs = 7, GetDesc = 7, WaitForVBlank = 10;

    private static readonly Guid s_factory1 = new("770aae78-f26f-4dba-a829-253c83d1b387");

    private readonly nint _output;

    private DxgiOutput(nint output) => _output = output;

    /// <summary>Null where no output shows that monitor.</summary>
    public static DxgiOutput? Of(nint monitor)
    {
        if (CreateDXGIFactory1(s_factory1, out nint factory) < 0)
        {
            return null;
        }
        DxgiOutput? found = null;
        foreach (nint output in Children(factory, EnumAdapters).SelectMany(adapter => Children(adapter, EnumOutputs)))
        {
            if (found is null && MonitorOf(output) == monitor)
            {
                found = new DxgiOutput(output);
            }
            else
            {
                Marshal.Release(output);
            }
        }
        return found;
    }

    /// <summary>Returns whether the wait succeeded.</summary>
    public bool WaitForBlank() => ((delegate* unmanaged[Stdcall]<nint, int>)Method(_output, WaitForVBlank))(_output) >= 0;

    public void Dispose() => Marshal.Release(_output);

    private static void* Method(nint instance, int slot) => (*(void***)instance)[slot];

    // Releases the parent.
    private static List<nint> Children(nint parent, int slot)
    {
        var next = (delegate* unmanaged[Stdcall]<nint, int, nint*, int>)Method(parent, slot);
        List<nint> children = [];
        for (nint child; next(parent, children.Count, &child) >= 0;)
        {
            children.Add(child);
        }
        Marshal.Release(parent);
        return children;
    }

    private static nint MonitorOf(nint output)
    {
        Description description = default;
        _ = ((delegate* unmanaged[Stdcall]<nint, Description*, int>)Method(output, GetDesc))(output, &description);
        return description.Monitor;
    }

    [DllImport("dxgi.dll")]
    [DefaultDllImportSearchPaths(DllImportSearchPath.System32)]
    private static extern int CreateDXGIFactory1(in Guid id, out nint factory);

    [StructLayout(LayoutKind.Explicit)]
    private struct Description
    {
        [FieldOffset(88)]
        public nint Monitor;
    }
}
