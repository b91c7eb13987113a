using LoopLab.Check;
using LoopLab.Display;
using LoopLab.Live;
using LoopLab.Loops;
using LoopLab.Measuring;
using LoopLab.Reporting;
using LoopLab.Wide;

namespace LoopLab;

internal static class Program
{
    [STAThread]
    private static int Main(string[] args)
    {
        bool hasCommand = args is ["bench" or "display" or "wide" or "soak" or "check", ..];
        // `pack` ships this program under the name of the check, to be started with a double click.
        bool isTheCheck = Path.GetFileName(Environment.ProcessPath)!.Contains("check", StringComparison.OrdinalIgnoreCase);
        string command = hasCommand ? args[0] : isTheCheck ? "check" : "";
        Options options;
        try
        {
            Options defaults = command switch
            {
                "" => new() { Loops = Contender.All },
                "display" => DisplayBench.Defaults,
                "check" => MachineCheck.Defaults,
                _ => new(),
            };
            options = defaults.With(args.Skip(hasCommand ? 1 : 0));
        }
        catch (FormatException error)
        {
            Console.Error.WriteLine($"{error.Message}\n{Options.Usage}");
            return 2;
        }

        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        ApplicationConfiguration.Initialize();
        for (int core = 0; options.Busy && core < Environment.ProcessorCount; core++)
        {
            new Thread(() => Workload.Spin(1e6)) { IsBackground = true }.Start();
        }
        StandIn? standIn = options.StandIn is { } path ? new(path) : null;
        if (command == "check")
        {
            return MachineCheck.Run(options);
        }
        if (command.Length == 0)
        {
            using LiveForm live = new(options);
            live.Run();
            return 0;
        }

        using ProbedForm form = new() { Text = "Loop Lab: measuring" };
        int exitCode = 0;
        form.RunDrivenBy(command switch
        {
            "bench" => () => Bench(form, options),
            "display" => () => exitCode = DisplayBench.Run(form, options, standIn),
            "wide" => () => WideBench.Run(form, options),
            _ => () => Soak.Run(form, options),
        });
        return exitCode;
    }

    private static void Bench(ProbedForm form, Options options)
    {
        List<Trial> trials = [];
        int total = options.Repeats * options.Rates.Length * options.Loops.Count;
        foreach (var (rate, loop) in options.InTurn(options.Rates))
        {
            Console.Error.WriteLine($"[{trials.Count + 1}/{total}] {loop.Name} at {rate} Hz");
            trials.Add(Trial.Run(form, loop, rate, options));
        }
        new Report(options, trials).Write();
    }
}
