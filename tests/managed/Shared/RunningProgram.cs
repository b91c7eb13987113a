using System.Diagnostics;
using System.Runtime.InteropServices;

namespace QuaTD.Testing;

/// <summary>Another program, seen as its user sees it: a window with a title and pixels.</summary>
internal sealed class RunningProgram : IDisposable
{
    private readonly Process _process;

    public RunningProgram(ProcessStartInfo start)
    {
        _process = Process.Start(start)!;
        Eventually.True(() =>
        {
            _process.Refresh();
            return _process.HasExited
                ? throw new InvalidOperationException($"{start.FileName} ended without showing a window.")
                : _process.MainWindowHandle != 0;
        });
        Window = _process.MainWindowHandle;
        RealInput.BringToFront(Window);
    }

    /// <summary>The build's output folder, in which the tests themselves lie.</summary>
    public static string Artifacts { get; } = Path.GetFullPath(Path.Combine(AppContext.BaseDirectory, "../../../.."));

    public nint Window { get; }

    public int Dpi => GetDpiForWindow(Window);

    public string Title
    {
        get
        {
            _process.Refresh();
            return _process.MainWindowTitle;
        }
    }

    /// <summary>The client area, on the screen.</summary>
    public Rectangle ClientArea
    {
        get
        {
            Point origin = Point.Empty;
            return GetClientRect(Window, out Rectangle area) && ClientToScreen(Window, ref origin)
                ? new Rectangle(origin, area.Size)
                : throw new InvalidOperationException("The window has gone.");
        }
    }

    /// <summary>Where one of the solution's programs is built, in the tests' own configuration.</summary>
    public static string PathOf(string project) => Path.Combine(
        Artifacts, "dotnet", "bin", project, new DirectoryInfo(AppContext.BaseDirectory).Name, project + ".exe");

    public static Bitmap Capture(Rectangle screenArea)
    {
        Bitmap picture = new(screenArea.Width, screenArea.Height);
        using Graphics graphics = Graphics.FromImage(picture);
        graphics.CopyFromScreen(screenArea.Location, Point.Empty, screenArea.Size);
        return picture;
    }

    public Bitmap Screenshot() => Capture(ClientArea);

    /// <summary>The colour of a pixel of the client area, as a value that equals <c>Color.FromArgb</c> of the same colour.</summary>
    public Color PixelAt(Point client)
    {
        using Bitmap pixel = Capture(new Rectangle(ClientArea.Location + (Size)client, new Size(1, 1)));
        return Color.FromArgb(255, pixel.GetPixel(0, 0));
    }

    /// <summary>Closes the window as its close button would, and returns the exit code.</summary>
    public int Close()
    {
        return _process.CloseMainWindow() && _process.WaitForExit(Eventually.Patience)
            ? _process.ExitCode
            : throw new TimeoutException("The program did not end.");
    }

    public void Dispose()
    {
        _process.Kill();
        _process.WaitForExit(Eventually.Patience);
        _process.Dispose();
    }

    // A client RECT starts at 0, 0, so its right and bottom are a Rectangle's width and height.
    [DllImport("user32.dll")]
    private static extern bool GetClientRect(nint window, out Rectangle area);

    [DllImport("user32.dll")]
    private static extern bool ClientToScreen(nint window, ref Point point);

    [DllImport("user32.dll")]
    private static extern int GetDpiForWindow(nint window);
}
