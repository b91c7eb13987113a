using LoopLab.Loops;
using LoopLab.Measuring;
using LoopLab.Reporting;

namespace LoopLab.Display;

/// <summary>Compares how the loops' frames land on a monitor's refreshes.</summary>
internal static class DisplayBench
{
    public static Options Defaults { get; } = new() { Rates = [59.94, 60, 144], Loops = Contender.OnDisplay, Seconds = 5 };

    public static int Run(ProbedForm form, Options options, StandIn? standIn)
    {
        // A real monitor has one rate, its own.
        double[] rates = standIn is null ? [0] : options.Rates;
        List<DisplayTrial> trials = [];
        foreach (var (rate, loop) in options.InTurn(rates))
        {
            Console.Error.WriteLine($"[{trials.Count + 1}/{options.Repeats * rates.Length * options.Loops.Count}] {loop.Name}");
            DisplayTrial? trial = standIn is null ? DisplayTrial.OnMonitor(form, loop, options) : DisplayTrial.OnStandIn(form, loop, standIn, rate, options);
            if (trial is null)
            {
                Console.Error.WriteLine("This monitor reports no blanks. To measure without one, use --stand-in.");
                return 1;
            }
            trials.Add(standIn is null && trials.Count > 0 ? trial with { RefreshRate = trials[0].RefreshRate } : trial);
        }
        new DisplayReport(options, trials).Write();
        return 0;
    }
}
