using System.Runtime.InteropServices;

namespace PixelBench;

/// <summary>Times Canvas's drawing calls beside Skia's and GDI+'s.</summary>
internal static class DrawingTable
{
    private const double Target = 2;

    // Skia mixes neighbours in 16 steps, and finds the edges of a turned sprite in its own way.
    private const double LargestMeanDifference = 2;

    /// <returns>Whether Canvas drew Skia's pictures and allocated nothing.</returns>
    public static bool Print(Scene[] scenes, bool withGdiPlus)
    {
        Console.WriteLine("| Scene | Ours, ms | Skia, ms | GDI+, ms | Times Skia's speed | Mean difference, of 255 | Bytes allocated |");
        Console.WriteLine("|---|--:|--:|--:|--:|--:|--:|");
        Result[] results = [.. scenes.Select(scene => Measure(scene, withGdiPlus))];
        Console.WriteLine($"\n{results.Count(result => result.Ratio >= Target)} of {results.Length} scenes are at least {Target} times as fast as Skia.\n");
        return results.All(result => result.Difference <= LargestMeanDifference && result.Bytes == 0);
    }

    private static Result Measure(Scene scene, bool withGdiPlus)
    {
        using Bitmap picture = scene.Paint();
        using OurRenderer ours = new(scene, picture);
        using SkiaRenderer skia = new(scene, picture);
        ours.DrawScene();
        skia.DrawScene();
        double difference = MeanDifference(ours, skia);
        long before = GC.GetAllocatedBytesForCurrentThread();
        ours.DrawScene();
        long bytes = GC.GetAllocatedBytesForCurrentThread() - before;

        double[] times = Timing.Medians(15, () => Timing.Round(ours.DrawScene), () => Timing.Round(skia.DrawScene));
        double ratio = times[1] / times[0];
        string gdiPlusTime = withGdiPlus ? $"{GdiPlusMilliseconds(scene, picture):F1}" : "";
        Console.WriteLine($"| {scene.Name} | {times[0]:F3} | {times[1]:F3} | {gdiPlusTime} | {ratio:F1} | {difference:F2} | {bytes} |");
        return new Result(ratio, difference, bytes);
    }

    private static double GdiPlusMilliseconds(Scene scene, Bitmap picture)
    {
        using GdiPlusRenderer gdiPlus = new(scene, picture);
        return Timing.Medians(3, () => Timing.Round(gdiPlus.DrawScene))[0];
    }

    private static double MeanDifference(Renderer one, Renderer other)
    {
        ReadOnlySpan<byte> a = MemoryMarshal.AsBytes(one.Canvas.Pixels), b = MemoryMarshal.AsBytes(other.Canvas.Pixels);
        long sum = 0;
        for (int i = 0; i < a.Length; i++)
        {
            sum += i % 4 == 3 ? 0 : Math.Abs(a[i] - b[i]);
        }
        return sum / (a.Length * 0.75);
    }

    private readonly record struct Result(double Ratio, double Difference, long Bytes);
}
