using System.Diagnostics;
using LoopLab.Loops;
using LoopLab.Measuring;
using LoopLab.Reporting;
using QuaTD.Loop;

namespace LoopLab.Wide;

/// <summary>Times the features that the comparison of loops leaves out.</summary>
internal static class WideBench
{
    public static string[] Parts { get; } = ["calls", "waking", "limiter", "box", "many"];

    public static void Run(ProbedForm form, Options options)
    {
        List<(string Name, double Value)> results = [("First loop in the process, start to first frame, µs", StartToFirstFrame(form))];
        for (int repeat = 1; repeat <= options.Repeats; repeat++)
        {
            Console.Error.WriteLine($"[{repeat}/{options.Repeats}]");
            results.Add(("A later loop, start to first frame, µs", StartToFirstFrame(form)));
            results.AddRange(options.Parts.SelectMany(part => part switch
            {
                "calls" => form.Invoke(() => CallCosts.Measure(form)),
                "waking" => new Waking(form).Measure(),
                "limiter" => options.Rates.SelectMany(rate => Limiters(rate, options)),
                "box" => options.Rates.SelectMany(rate => InMessageBox(form, rate, options)),
                _ => options.Rates.SelectMany(rate => ManyLoops(form, 10, rate, options)).Concat(ManyLoops(form, 100, options.Rates[0], options)),
            }));
        }
        Console.WriteLine($"{Report.Platform}; medians of {options.Repeats} runs, with their range.\n\n| Measure | Figure |\n|---|--:|");
        foreach (var group in results.GroupBy(result => result.Name, result => result.Value))
        {
            Console.WriteLine($"| {group.Key} | {Report.Spread(group)} |");
        }
    }

    private static double StartToFirstFrame(ProbedForm form)
    {
        (long frames, long start) = (form.FrameTimes.Count, Stopwatch.GetTimestamp());
        form.StartLoop(Contender.OnTimers[0], 60, () => { });
        while (form.FrameTimes.Count == frames)
        {
            Thread.Sleep(100);
        }
        form.StopLoop();
        return Figures.Microseconds(form.FrameTimes.Between(frames, frames + 1)[0] - start);
    }

    private static (string, double)[] Limiters(double rate, Options options)
    {
        using FrameLimiter limiter = new(rate);
        var ours = Blocking($"FrameLimiter at {rate} Hz", rate, options, () => limiter.Wait());
        Deadlines deadlines = new(rate);
        var sdl = Blocking($"SDL_DelayPrecise at {rate} Hz", rate, options, () =>
        {
            SdlDelayPrecise.Delay(deadlines);
            deadlines.Advance();
        });
        return [.. ours, .. sdl];
    }

    private static (string, double)[] Blocking(string name, double rate, Options options, Action wait)
    {
        long[] times = new long[(int)(rate * options.Seconds)];
        CpuMeter cpu = new();
        wait();
        for (int i = 0; i < times.Length; i++)
        {
            wait();
            times[i] = Stopwatch.GetTimestamp();
        }
        return Pacing(name, cpu.Percent(), rate, times);
    }

    private static (string, double)[] InMessageBox(ProbedForm form, double rate, Options options)
    {
        form.StartLoop(Contender.OnTimers[0], rate, () => { });
        var results = form.UnderMessageBox(() => Watch($"In a message box at {rate} Hz", rate, options, form.FrameTimes));
        form.StopLoop();
        return results;
    }

    // Each starts at a moment of its own, so they are out of phase, as views would be.
    private static (string, double)[] ManyLoops(ProbedForm form, int count, double rate, Options options)
    {
        SampleLog[] logs = [.. Enumerable.Range(0, count).Select(_ => new SampleLog(1 << 16))];
        using System.ComponentModel.Container loops = new();
        foreach (SampleLog log in logs)
        {
            Thread.Sleep(Random.Shared.Next(1, 20));
            form.Invoke(() =>
            {
                GameLoop loop = new(loops) { FrameRate = rate };
                loop.Render += (_, _) => log.Add(Stopwatch.GetTimestamp());
                loop.Start();
            });
        }
        var results = Watch($"{count} loops at {rate} Hz", rate, options, logs);
        form.Invoke(loops.Dispose);
        return results;
    }

    private static (string, double)[] Watch(string name, double rate, Options options, params SampleLog[] logs)
    {
        CpuMeter cpu = new();
        long[] starts = [.. logs.Select(log => log.Count + 1)];
        Thread.Sleep(TimeSpan.FromSeconds(options.Seconds));
        long[] ends = [.. logs.Select(log => log.Count)];
        return Pacing(name, cpu.Percent(), rate, [.. logs.Select((log, i) => log.Between(starts[i], ends[i]))]);
    }

    private static (string, double)[] Pacing(string name, double cpuPercent, double rate, params long[][] loops) =>
    [
        ($"{name}: rate", loops.Min(Figures.Rate)),
        ($"{name}: error p99, µs", loops.SelectMany(times => Figures.Errors(times, rate)).Quantile(0.99)),
        ($"{name}: CPU %", cpuPercent),
    ];
}
