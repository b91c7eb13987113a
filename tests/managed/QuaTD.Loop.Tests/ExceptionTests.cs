using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace QuaTD.Loop.Tests;

public sealed class ExceptionTests
{
    [Fact]
    public void An_exception_stops_its_loop_reaches_ThreadException_and_Start_resumes() => Ui.Run(async form =>
    {
        List<Exception> reported = [];
        Application.ThreadException += (_, e) => reported.Add(e.Exception);
        Frames other = new(form), failing = new(form);
        failing.Loop.Update += (_, time) => ThrowAt(2, time);

        await Ui.Until(() => reported.Count > 0);
        await other.More();
        Assert.False(failing.Loop.IsRunning);
        Assert.Equal(3, failing.Updates);
        Assert.IsType<FormatException>(Assert.Single(reported));
        Assert.Contains(nameof(ThrowAt), reported[0].StackTrace);

        failing.Loop.Start();
        await failing.More();
    });

    [Fact]
    public void An_exception_after_closing_the_main_form_is_still_reported() => Ui.OnThread(() =>
    {
        Exception? reported = null;
        Application.ThreadException += (_, e) => reported = e.Exception;
        using Form form = new();
        new Frames(form).Loop.Render += (_, time) =>
        {
            form.Close();
            ThrowAt(0, time);
        };
        Application.Run(form);
        Assert.IsType<FormatException>(reported);
    });

    [Theory]
    [InlineData(true)]
    [InlineData(false)]
    public void An_exception_during_the_report_of_another_follows_it(bool otherIsALoops) => Ui.Run(async form =>
    {
        List<Exception> reported = [];
        Frames first = new(form), second = new(form);
        Application.ThreadException += (_, e) =>
        {
            reported.Add(e.Exception);
            if (reported.Count == 1)
            {
                second.Loop.Render += (_, _) => throw new FormatException();
                _ = Win32.CloseDialog("Error", () =>
                {
                    Eventually.True(() => !form.Invoke(() => second.Loop.IsRunning));
                    Thread.Sleep(200);
                });
                MessageBox.Show(form, "Text", "Error");
            }
        };
        if (otherIsALoops)
        {
            first.Loop.Render += (_, _) => throw new TimeoutException();
        }
        else
        {
            form.BeginInvoke(() => throw new TimeoutException());
        }
        await Ui.Until(() => reported.Count == 2);
        Assert.Equal([typeof(TimeoutException), typeof(FormatException)], reported.Select(each => each.GetType()));
    });

    // Under Wine 8, an exception that has crossed native frames makes the process hang later, so this gets one of its own.
    [Fact]
    public void With_ThrowException_it_fares_as_one_from_a_click()
    {
        string[] arguments = ["-explicit", "only", "-method", $"*{nameof(With_ThrowException_it_comes_out_of_the_pump_with_its_stack)}"];
        using Process child = Process.Start(new ProcessStartInfo(Environment.ProcessPath!, arguments) { RedirectStandardOutput = true })!;
        Assert.True(child.WaitForExit(Eventually.Patience));
        Assert.Contains("Total: 1, Errors: 0, Failed: 0, Skipped: 0, Not Run: 0", child.StandardOutput.ReadToEnd());
    }

    [Fact(Explicit = true)]
    public void With_ThrowException_it_comes_out_of_the_pump_with_its_stack() => Ui.OnThread(() =>
    {
        Application.SetUnhandledExceptionMode(UnhandledExceptionMode.ThrowException, threadScope: true);
        using Form form = new();
        new Frames(form).Loop.Render += (_, time) => ThrowAt(2, time);
        Assert.Contains(nameof(ThrowAt), Assert.Throws<FormatException>(() => Application.Run(form)).StackTrace);
    });

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void ThrowAt(long index, FrameTime time)
    {
        if (time.Index == index)
        {
            throw new FormatException();
        }
    }
}
