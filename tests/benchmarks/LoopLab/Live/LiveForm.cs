using LoopLab.Display;
using LoopLab.Loops;
using LoopLab.Measuring;
using LoopLab.Reporting;

namespace LoopLab.Live;

/// <summary>Shows the chosen loop running, with its figures over the last two seconds.</summary>
internal sealed class LiveForm : ProbedForm
{
    private const string GraphLegend = "The graph is each frame's interval, 2 ms either side of the period. Drag the window, too. CPU includes the drawing.";

    private readonly Options _options;
    private readonly ComboBox _loops = new() { DropDownStyle = ComboBoxStyle.DropDownList, Width = 280, MaxDropDownItems = 16 };
    private readonly ComboBox _rates = new() { DropDownStyle = ComboBoxStyle.DropDownList, Width = 70 };
    private readonly Label _figures = new() { Width = Scene.PreferredSize.Width, Text = "Measuring…" };
    private readonly Panel _surface = new() { Size = Scene.PreferredSize, BackColor = Color.Black };
    private readonly CheckBox _testPattern = new() { Text = "Test pattern (flickers)", AutoSize = true, Anchor = AnchorStyles.Left };
    private volatile bool _choiceChanged;
    private volatile bool _closing;
    private volatile bool _finished;

    public LiveForm(Options options)
    {
        _options = options;
        (Text, AutoSize, AutoSizeMode, MaximizeBox) = ("Loop Lab", true, AutoSizeMode.GrowAndShrink, false);
        _loops.Items.AddRange([.. options.Loops]);
        _rates.Items.AddRange([.. options.Rates.Union([25, 60, 144, 240]).Order().Cast<object>()]);
        (_loops.SelectedIndex, _rates.SelectedItem) = (0, options.Rates[0]);
        _loops.SelectedIndexChanged += (_, _) => _choiceChanged = true;
        _rates.SelectedIndexChanged += (_, _) => _choiceChanged = true;
        Button box = new() { Text = "Open a message box", AutoSize = true };
        box.Click += (_, _) => MessageBox.Show(this, "Do the squares still move?", Text);

        FlowLayoutPanel choices = new() { AutoSize = true, Controls = { _loops, _rates, new Label { Text = "Hz", AutoSize = true, Anchor = AnchorStyles.Left }, box, _testPattern } };
        Label legend = new() { AutoSize = true, MaximumSize = new Size(_surface.Width, 0), Text = GraphLegend };
        _testPattern.CheckedChanged += (_, _) => legend.Text = _testPattern.Checked ? TestPattern.Legend : GraphLegend;
        Controls.Add(new FlowLayoutPanel { AutoSize = true, FlowDirection = FlowDirection.TopDown, Padding = new Padding(6), Controls = { choices, _surface, _figures, legend } });
    }

    public void Run() => RunDrivenBy(() =>
    {
        while (!_closing)
        {
            _choiceChanged = false;
            var (loop, rate, monitor, scene) = Invoke(() =>
                ((Contender)_loops.SelectedItem!, (double)_rates.SelectedItem!, Win32.MonitorOf(this), new Scene(_surface, FrameTimes)));
            if (loop.FollowsDisplay && Grid.Observe(monitor) is { } grid)
            {
                rate = grid.Rate;
            }
            Workload work = new(rate, _options.Work, _options.Uneven);
            StartLoop(loop, rate, () =>
            {
                long depicts = loop.Depicts;
                work.Run();
                scene.Draw(rate, depicts, _testPattern.Checked);
            });
            while (!_choiceChanged && !_closing && monitor == Invoke(() => Win32.MonitorOf(this)))
            {
                ShowFigures(rate);
            }
            StopLoop();
            scene.Dispose();
        }
        _finished = true;
    });

    // The driver stops the loop first, and then closes the form.
    protected override void OnFormClosing(FormClosingEventArgs e)
    {
        _closing = true;
        e.Cancel = !_finished;
        base.OnFormClosing(e);
    }

    private void ShowFigures(double rate)
    {
        // Painting the previous figures holds up a frame, which is not the loop's doing.
        Thread.Sleep(100);
        (long frames, long messages, int overlaps) = (FrameTimes.Count, MessageDelays.Count, Overlaps);
        CpuMeter cpu = new();
        for (int slice = 0; slice < 20 && !_choiceChanged && !_closing; slice++)
        {
            PostMessages(0.08);
        }
        long[] times = FrameTimes.Between(frames, FrameTimes.Count);
        double[] errors = [.. Figures.Errors(times, rate)];
        double delay = MessageDelays.Between(messages, MessageDelays.Count).Select(Figures.Microseconds).Quantile(0.5);
        string text = $"{(times.Length > 1 ? Figures.Rate(times) : 0):F2} frames a second     error p50 {Report.Format(errors.Quantile(0.5))} µs, p99 {Report.Format(errors.Quantile(0.99))} µs     " +
            $"CPU {Report.Format(cpu.Percent())}%     message delay {Report.Format(delay)} µs     overlaps {Overlaps - overlaps}";
        Invoke(() => _figures.Text = _choiceChanged ? "Measuring…" : text);
    }
}
