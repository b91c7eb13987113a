namespace PixelBench;

/// <summary>One way to do a row's work. What it prepares is not timed, and lasts for the row.</summary>
internal delegate Action Way(Owner owner);

/// <summary>One row: the same work done our way, with Skia, and with what Windows Forms has of its own.</summary>
internal sealed record Feature(string Name, Way Ours, Way? Skia = null, Way? Forms = null)
{
    /// <summary>How much of the screen its windows need.</summary>
    public Size Window { get; init; }
}

/// <summary>Times everything but the drawing calls.</summary>
internal static class FeatureTable
{
    public static void Print(Feature[] features)
    {
        Console.WriteLine("| Work | Ours, ms | Skia, ms | Windows Forms, ms | Times the best peer's speed |");
        Console.WriteLine("|---|--:|--:|--:|--:|");
        Size screen = Screen.PrimaryScreen!.Bounds.Size;
        foreach (Feature feature in features)
        {
            bool fits = feature.Window.Width <= screen.Width && feature.Window.Height <= screen.Height;
            Console.WriteLine($"| {feature.Name} | {(fits ? Measure(feature) : "The screen is too small. | | |")} |");
        }
    }

    private static string Measure(Feature feature)
    {
        // Each way is set up anew for each turn, since two windows cannot have the screen at once.
        static double Turn(Way? way)
        {
            if (way is null)
            {
                return double.PositiveInfinity;
            }
            using Owner owner = new();
            Action work = way(owner);
            double first = Timing.Round(work);
            return Timing.Medians(first < 50 ? 5 : 1, () => Timing.Round(work))[0];
        }

        double[] times = Timing.Medians(3, () => Turn(feature.Ours), () => Turn(feature.Skia), () => Turn(feature.Forms));
        static string Cell(double number, string format) => double.IsFinite(number) ? number.ToString(format, null) : "–";
        return string.Join(" | ", [.. times.Select(time => Cell(time, time < 1 ? "F3" : time < 100 ? "F1" : "F0")), Cell(Math.Min(times[1], times[2]) / times[0], "F1")]);
    }
}
