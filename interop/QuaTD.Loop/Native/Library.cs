using System.ComponentModel;
using System.Runtime.InteropServices;

namespace QuaTD.Loop.Native;

/// <summary>Finds and loads the gameloop.dll that suits this process.</summary>
internal static class Library
{
    private const string Arm = "win-arm64";
    private const string WithoutArm =
        " A package that was built without the Arm compiler lacks that file: pack it again with one, " +
        "or set PlatformTarget to x64, which Windows emulates.";

    private static readonly Lazy<IntPtr> s_module = new(Load);
    private static volatile bool s_loaded;

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate int AbiVersionFunction();

    public static void EnsureLoaded()
    {
        if (!s_loaded)
        {
            s_loaded = s_module.Value != IntPtr.Zero;
        }
    }

    private static IntPtr Load()
    {
        string runtime = RuntimeInformation.ProcessArchitecture switch
        {
            Architecture.X64 => "win-x64",
            Architecture.X86 => "win-x86",
            Architecture.Arm64 => Arm,
            var other => throw new PlatformNotSupportedException($"QuaTD.Loop runs in x64, x86 and Arm64 processes, and this one is {other}."),
        };
        string inPackage = Path.Combine("runtimes", runtime, "native", Imports.Dll);
        string path = Folders()
            .SelectMany(folder => new[] { Path.Combine(folder, inPackage), Path.Combine(folder, Imports.Dll) })
            .FirstOrDefault(File.Exists)
            ?? throw new DllNotFoundException(
                $"{Imports.Dll} is missing. Rebuild with the QuaTD.Loop package, and ship {inPackage} " +
                $"with the program in {AppContext.BaseDirectory}.{(runtime == Arm ? WithoutArm : "")}");

        IntPtr module = Win32.LoadLibraryExW(path, IntPtr.Zero, Win32.LoadLibrarySearchSystem32);
        if (module == IntPtr.Zero)
        {
            throw new BadImageFormatException(
                $"{path} cannot be loaded. Replace it with {inPackage} from the QuaTD.Loop package.",
                path,
                new Win32Exception());
        }
        CheckAbi(module, path);
#if NET
        NativeLibrary.SetDllImportResolver(typeof(Library).Assembly, (name, _, _) => name == Imports.Dll ? module : IntPtr.Zero);
#endif
        // .NET Framework binds the imports by name, to the module that is now loaded.
        return module;
    }

    // Never the current folder or PATH, where anybody could leave a DLL.
    private static IEnumerable<string> Folders()
    {
        // A plug-in is not in the program's folder. In a single-file program the location is empty.
        if (Path.GetDirectoryName(typeof(Library).Assembly.Location is { Length: > 0 } file ? file : null) is { } own)
        {
            yield return own;
        }
        yield return AppContext.BaseDirectory;
        // Where .NET unpacks a single-file program, or finds a package that was not copied.
        string unpacked = AppContext.GetData("NATIVE_DLL_SEARCH_DIRECTORIES") as string ?? "";
        foreach (string folder in unpacked.Split([Path.PathSeparator], StringSplitOptions.RemoveEmptyEntries))
        {
            yield return folder;
        }
    }

    private static void CheckAbi(IntPtr module, string path)
    {
        IntPtr function = Win32.GetProcAddress(module, "gl_abi_version");
        int version = function == IntPtr.Zero ? 0 : Marshal.GetDelegateForFunctionPointer<AbiVersionFunction>(function)();
        // Exports are added without a new ABI version, so one of the newest is looked for too.
        string? fault = version != Imports.AbiVersion ? $"has ABI version {version}, and QuaTD.Loop needs {Imports.AbiVersion}"
            : Win32.GetProcAddress(module, nameof(Imports.gl_loop_advance)) == IntPtr.Zero ? "is from an older release than QuaTD.Loop"
            : null;
        if (fault is not null)
        {
            throw new BadImageFormatException($"{path} {fault}. Delete the program's output folder and rebuild, so that both come from one package.", path);
        }
    }
}
