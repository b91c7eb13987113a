namespace PixelBench;

/// <summary>
/// Times Canvas, Sprite and GameView beside their peers. "drawing" or "features" on the command line chooses one table,
/// and other words choose the rows whose names hold one of them. --no-gdiplus leaves GDI+ out of the first table.
/// </summary>
internal static class Program
{
    [STAThread]
    private static int Main(string[] arguments)
    {
        string[] words = [.. arguments.Except(["drawing", "features", "--no-gdiplus"])];
        bool IsWanted(string name) => words.Length == 0 || words.Any(word => name.Contains(word, StringComparison.OrdinalIgnoreCase));
        Application.SetHighDpiMode(HighDpiMode.PerMonitorV2);
        Application.EnableVisualStyles();
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);

        Scene[] scenes = arguments.Contains("features") ? [] : [.. Scenes.All.Where(scene => IsWanted(scene.Name))];
        Feature[] features = arguments.Contains("drawing")
            ? []
            : [.. Pictures.All.Concat(Frames.All).Concat(Queries.All).Where(feature => IsWanted(feature.Name))];
        if (scenes.Length + features.Length == 0)
        {
            Console.Error.WriteLine("No row has such a name.");
            return 1;
        }
        if (scenes.Length > 0 && !DrawingTable.Print(scenes, withGdiPlus: !arguments.Contains("--no-gdiplus")))
        {
            Console.Error.WriteLine("A picture differs from Skia's, or drawing allocated.");
            return 1;
        }
        if (features.Length > 0)
        {
            FeatureTable.Print(features);
        }
        return 0;
    }
}
