// A consumer's program: it runs ten frames and says so.
using System;
using System.Drawing;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Windows.Forms;
using QuaTD.Loop;

internal static class Frames
{
    [STAThread]
    private static int Main()
    {
        if (!LayoutsAreTheHeaders())
        {
            return 1;
        }
        try
        {
            var view = new GameView { Loop = { FrameRate = 100 } };
            var form = new Form { Controls = { view } };
            view.Render += (_, e) =>
            {
                e.Canvas.Clear(Color.Orange);
                if (e.Time.Index == 9)
                {
                    Console.WriteLine($"10 frames in {8 * IntPtr.Size} bits");
                    form.Close();
                }
            };
            Application.Run(form);
        }
        catch (Exception error) when (error is DllNotFoundException || error is BadImageFormatException)
        {
            Console.WriteLine(error.Message);
        }
        return 0;
    }

    // Only a consumer runs as a 32-bit process. The numbers are those of the native tests' header_is_c.c.
    private static bool LayoutsAreTheHeaders() =>
        Offsets("Native.Settings") == "0 4 8 16 24 32 40 48 56 60 64 68 72 " + (IntPtr.Size == 8 ? "80 88 96" : "76 80 88")
        && Offsets("Native.State") == "0 8 12 16 20"
        && Offsets("Native.Display") == "0 4 8 16"
        && Offsets("FrameTime") == "0 8 16 24 32"
        && Offsets("FrameTiming") == "0 8 16 24"
        && Offsets("Percentiles") == "0 8 16"
        && Offsets("LoopStatistics") == "0 8 16 24 32 40 64 88";

    private static string Offsets(string name)
    {
        Type type = typeof(GameLoop).Assembly.GetTypes().Single(each => each.FullName == "QuaTD.Loop." + name);
        return string.Join(" ", type
            .GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)
            .Select(field => (int)Marshal.OffsetOf(type, field.Name)));
    }
}
