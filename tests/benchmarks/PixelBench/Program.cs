using System.Diagnostics;
using System.Runtime.InteropServices;

namespace PixelBench;

/// <summary>
/// Times Canvas beside Skia and GDI+, and checks that it draws Skia's picture and allocates nothing.
/// Words on the command line choose the scenes whose names hold one of them; --no-gdiplus leaves that column out.
/// </summary>
internal static class Program
{
    private const int Rounds = 15;
    private const double Target = 2;

    // Skia mixes neighbours in 16 steps, and finds the edges of a turned sprite in its own way.
    private const double LargestMeanDifference = 2;

    private static int Main(string[] arguments)
    {
        string[] words = [.. arguments.Where(argument => argument != "--no-gdiplus")];
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        Console.WriteLine("| Scene | Ours, ms | Skia, ms | GDI+, ms | Times Skia's speed | Mean difference, of 255 | Bytes allocated |");
        Console.WriteLine("|---|--:|--:|--:|--:|--:|--:|");
        Result[] results = [.. Scenes.All
            .Where(scene => words.Length == 0 || words.Any(word => scene.Name.Contains(word, StringComparison.OrdinalIgnoreCase)))
            .Select(scene => Measure(scene, withGdiPlus: words.Length == arguments.Length))];
        Console.WriteLine($"\n{results.Count(result => result.Ratio >= Target)} of {results.Length} scenes are at least {Target} times as fast as Skia.");
        if (results.Length > 0 && results.All(result => result.Difference <= LargestMeanDifference && result.Bytes == 0))
        {
            return 0;
        }
        Console.Error.WriteLine(results.Length == 0 ? "No scene has such a name." : "A picture differs from Skia's, or drawing allocated.");
        return 1;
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

        // In turns, so that a change in the machine's load meets both.
        (double Ours, double Skia)[] rounds = [.. Enumerable.Range(0, Rounds).Select(_ => (Milliseconds(ours), Milliseconds(skia)))];
        double ourTime = Median(rounds.Select(round => round.Ours)), skiaTime = Median(rounds.Select(round => round.Skia));
        string gdiPlusTime = withGdiPlus ? $"{GdiPlusMilliseconds(scene, picture):F1}" : "";
        Console.WriteLine($"| {scene.Name} | {ourTime:F3} | {skiaTime:F3} | {gdiPlusTime} | {skiaTime / ourTime:F1} | {difference:F2} | {bytes} |");
        return new Result(skiaTime / ourTime, difference, bytes);
    }

    private static double GdiPlusMilliseconds(Scene scene, Bitmap picture)
    {
        using GdiPlusRenderer gdiPlus = new(scene, picture);
        return Median(Enumerable.Range(0, 3).Select(_ => Milliseconds(gdiPlus)));
    }

    private static double Milliseconds(Renderer renderer)
    {
        long start = Stopwatch.GetTimestamp();
        int frames = 0;
        double elapsed;
        do
        {
            renderer.DrawScene();
            frames++;
            elapsed = Stopwatch.GetElapsedTime(start).TotalMilliseconds;
        }
        while (elapsed < 10);
        return elapsed / frames;
    }

    private static double Median(IEnumerable<double> values)
    {
        double[] sorted = [.. values.Order()];
        return sorted[sorted.Length / 2];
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
