using System.Globalization;
using LoopLab.Loops;
using LoopLab.Wide;

namespace LoopLab;

internal sealed record Options
{
    public static string Usage => $"""
        LoopLab [bench | display | wide | soak | check] [options]
         Without a command it shows the loops live.
          --rates 60,144    frames a second; for display, the stand-in's refresh rates
          --loops KEY,...   of {string.Join(' ', Contender.All.Select(loop => loop.Key))}
          --work 0          the share of each period that a frame keeps the CPU, 0 to 4
          --uneven          frames take from nothing to twice that
          --busy            other threads keep every core busy, and count towards the CPU figure
          --seconds 2.5     the length of a measurement; for soak and check, of the whole run
          --warm-up 2       for display, the seconds before each measurement
          --repeats 3
          --parts NAME,...  for wide, of {string.Join(' ', WideBench.Parts)}
          --stand-in FILE   takes the blanks from the tests' dxgi.dll
          --monitor         takes them from the window's monitor after all
          --out FOLDER      where the tables, JSON, chart and check's report go
        """;

    public double[] Rates { get; init; } = [60, 144];

    public IReadOnlyList<Contender> Loops { get; init; } = Contender.OnTimers;

    public string[] Parts { get; init; } = WideBench.Parts;

    public double Work { get; init; }

    public bool Uneven { get; init; }

    public bool Busy { get; init; }

    public double Seconds { get; init; } = 2.5;

    /// <summary>Time for a loop to find the blanks and learn its lead.</summary>
    public double WarmUpSeconds { get; init; } = 2;

    public int Repeats { get; init; } = 3;

    public string Output { get; init; } = ".";

    public string? StandIn { get; init; }

    /// <summary>Each repeat runs every loop, so that a bad minute on the machine hits them all.</summary>
    public IEnumerable<(double Rate, Contender Loop)> InTurn(double[] rates) =>
        from _ in Enumerable.Range(0, Repeats) from rate in rates from loop in Loops select (rate, loop);

    /// <exception cref="FormatException">An option is unknown, or its value is bad.</exception>
    public Options With(IEnumerable<string> arguments)
    {
        Options options = this;
        Queue<string> rest = new(arguments);
        while (rest.TryDequeue(out string? name))
        {
            string Value() => rest.TryDequeue(out string? value) ? value : throw new FormatException($"{name} needs a value.");
            double Number(string text, double low, double high) =>
                double.TryParse(text, CultureInfo.InvariantCulture, out double number) && number >= low && number <= high
                    ? number
                    : throw new FormatException($"{name} must be {low} to {high}, not '{text}'.");

            options = name switch
            {
                "--rates" => options with { Rates = [.. Value().Split(',').Select(rate => Number(rate, 5, 1000)).Distinct()] },
                "--loops" => options with { Loops = [.. Value().Split(',').Select(Named).Distinct()] },
                "--parts" => options with { Parts = [.. Value().Split(',').Select(Part).Distinct()] },
                "--work" => options with { Work = Number(Value(), 0, 4) },
                "--uneven" => options with { Uneven = true },
                "--busy" => options with { Busy = true },
                "--seconds" => options with { Seconds = Number(Value(), 1, 86_400) },
                "--repeats" => options with { Repeats = (int)Number(Value(), 1, 100) },
                "--warm-up" => options with { WarmUpSeconds = Number(Value(), 0, 600) },
                "--stand-in" => options with { StandIn = Existing(Value()) },
                "--monitor" => options with { StandIn = null },
                "--out" => options with { Output = Value() },
                _ => throw new FormatException($"Unknown option '{name}'."),
            };
        }
        return options;
    }

    private static string Existing(string file) => File.Exists(file) ? file : throw new FormatException($"There is no file '{file}'.");

    private static string Part(string name) => WideBench.Parts.Contains(name) ? name : throw new FormatException($"No part is called '{name}'.");

    private static Contender Named(string key) =>
        Contender.All.FirstOrDefault(loop => loop.Key == key) ?? throw new FormatException($"No loop is called '{key}'.");
}
