using System.Diagnostics;
using LoopLab.Loops;
using LoopLab.Measuring;
using QuaTD.Loop;

namespace LoopLab.Wide;

/// <summary>Runs one loop for long, amid messages, message boxes and views that come and go, and looks for leaks.</summary>
internal static class Soak
{
    public static void Run(ProbedForm form, Options options)
    {
        form.StartLoop(Contender.OnTimers[0], options.Rates[^1], () => { });
        // The first rounds load code and fill caches.
        RunFor(form, 20);
        Console.WriteLine("| | Frames | Working set, MB | Managed heap, MB | Handles | Threads |\n|---|--:|--:|--:|--:|--:|");
        PrintUsage("Start", form);
        RunFor(form, options.Seconds);
        PrintUsage($"After {options.Seconds} s", form);
    }

    private static void RunFor(ProbedForm form, double seconds)
    {
        for (Stopwatch elapsed = Stopwatch.StartNew(); elapsed.Elapsed.TotalSeconds < seconds;)
        {
            GameView view = form.Invoke(() => new GameView { Parent = form });
            view.Render += (_, e) => e.Canvas.Clear(Color.Orange);
            form.PostMessages(0.5);
            form.UnderMessageBox(() => 0);
            form.Invoke(view.Dispose);
            using FrameLimiter limiter = new(100);
            limiter.Wait();
            limiter.Wait();
        }
    }

    private static void PrintUsage(string when, ProbedForm form)
    {
        GC.Collect(GC.MaxGeneration, GCCollectionMode.Aggressive, blocking: true, compacting: true);
        GC.WaitForPendingFinalizers();
        using Process process = Process.GetCurrentProcess();
        // Wine does not count handles, but their values are small multiples of four.
        int handles = Enumerable.Range(1, 20_000).Count(index => Win32.GetHandleInformation(4 * index, out _));
        Console.WriteLine($"| {when} | {form.FrameTimes.Count} | {process.WorkingSet64 / 1e6:F1} | {GC.GetTotalMemory(true) / 1e6:F2} | {handles} | {process.Threads.Count} |");
    }
}
