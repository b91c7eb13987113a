using System.Globalization;
using System.Text.Json;
using System.Text.Json.Serialization;
using LoopLab.Measuring;

namespace LoopLab.Reporting;

/// <summary>The trials of one run, as a table, JSON and a chart.</summary>
internal sealed class Report(Options options, IReadOnlyList<Trial> trials)
{
    private static readonly JsonSerializerOptions s_json = new(JsonSerializerDefaults.Web)
    {
        WriteIndented = true,
        NumberHandling = JsonNumberHandling.AllowNamedFloatingPointLiterals,
    };

    public static string Platform => CpuMeter.UnderWine ? "Wine" : Environment.OSVersion.VersionString;

    public Options Options => options;

    public static string Format(double value) => value switch
    {
        double.NaN => "–",
        0 => "0",
        < 1 => value.ToString("F2", CultureInfo.InvariantCulture),
        < 10 => value.ToString("F1", CultureInfo.InvariantCulture),
        _ => value.ToString("F0", CultureInfo.InvariantCulture),
    };

    /// <summary>The median, with the lowest and highest in brackets.</summary>
    public static string Spread(IEnumerable<double> values)
    {
        double[] all = [.. values];
        (string low, string high) = (Format(all.Min()), Format(all.Max()));
        return Format(all.Quantile(0.5)) + (low == high ? "" : $" ({low}–{high})");
    }

    public static string Machine(Options options) => $"{Platform}, {Environment.ProcessorCount} cores{(options.Busy ? ", all busy" : "")}";

    /// <summary>Prints the table, and writes it and the trials to the output folder.</summary>
    public static void Save<T>(Options options, string name, string table, IReadOnlyList<T> trials)
    {
        Console.WriteLine(table);
        Directory.CreateDirectory(options.Output);
        File.WriteAllText(Path.Combine(options.Output, $"{name}.md"), table);
        File.WriteAllText(Path.Combine(options.Output, $"{name}.json"), JsonSerializer.Serialize(
            new { Platform, Cores = Environment.ProcessorCount, options.Work, options.Uneven, options.Busy, options.Seconds, Trials = trials }, s_json));
    }

    public double Median(string loop, double rate, Func<Trial, double> figure) => Of(loop, rate).Select(figure).Quantile(0.5);

    public void Write()
    {
        Save(options, "loops", Table() + Targets.Table(options.Rates, rate => Targets.ForTimerPacing(this, rate)), trials);
        File.WriteAllText(Path.Combine(options.Output, "loops.svg"), Chart.Svg(this));
    }

    private IEnumerable<Trial> Of(string loop, double rate) => trials.Where(trial => trial.Loop == loop && trial.TargetRate == rate);

    private string Table()
    {
        List<string> lines =
        [
            $"{Machine(options)}; frames take {options.Work:P0} of the period" +
            $"{(options.Uneven ? " on average" : "")}. Medians of {options.Repeats} runs, with their range.",
        ];
        foreach (double rate in options.Rates)
        {
            lines.Add($"\n| {rate} Hz | Rate | Error p50, µs | Error p99, µs | Worst, µs | CPU % | Message delay, µs | Bytes a frame | Kept in a message box, % | Overlaps |");
            lines.Add("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
            lines.AddRange(options.Loops.Select(loop =>
            {
                string Middle(Func<Trial, double> figure) => Format(Median(loop.Key, rate, figure));
                string Range(Func<Trial, double> figure) => Spread(Of(loop.Key, rate).Select(figure));
                return $"| {loop.Name} | {Median(loop.Key, rate, t => t.Rate):F2} | {Middle(t => t.ErrorP50Microseconds)} | {Range(t => t.ErrorP99Microseconds)} " +
                    $"| {Middle(t => t.ErrorWorstMicroseconds)} | {Range(t => t.CpuPercent)} | {Range(t => t.MessageDelayP50Microseconds)} " +
                    $"| {Middle(t => t.BytesPerFrame)} | {Middle(t => t.KeptUnderMessageBoxPercent)} | {Middle(t => t.Overlaps)} |";
            }));
        }
        return string.Join('\n', lines) + '\n';
    }
}
