using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

namespace QuaTD.Loop.Tests;

internal static class Ui
{
    /// <summary>Runs a test inside Application.Run, on a thread of its own, once a form is shown and active.</summary>
    public static void Run(Func<Form, Task> test) => OnThread(() =>
    {
        using Form form = NewForm();
        // While the mouse rests on a form, Wine polls it with a timer, which wakes the pump.
        RealInput.MoveTo(new Point(form.Right + 50, form.Bottom + 50));
        Task? task = null;
        form.Shown += async (_, _) =>
        {
            task = Start();
            await task.ContinueWith(_ => Application.ExitThread(), TaskScheduler.FromCurrentSynchronizationContext());
        };
        Application.Run(form);
        task!.GetAwaiter().GetResult();

        async Task Start()
        {
            await Activate(form);
            // The window manager may still move the form, and real input goes by screen position.
            await Shows(form, Point.Empty, form.BackColor);
            // Windows 11 rounds the corner itself away.
            await Shows(form, new Point(form.ClientSize.Width - 1, form.ClientSize.Height / 2), form.BackColor);
            await Shows(form, new Point(form.ClientSize.Width / 2, form.ClientSize.Height - 1), form.BackColor);
            await test(form);
        }
    });

    /// <summary>Runs an action on a new UI thread. An exception that nobody expects fails the test.</summary>
    public static void OnThread(Action action)
    {
        Exception? failure = null;
        Thread thread = new(() =>
        {
            Application.ThreadException += (_, e) => failure ??= e.Exception;
            try
            {
                action();
            }
            catch (Exception exception)
            {
                failure ??= exception;
            }
        })
        { IsBackground = true };
        thread.SetApartmentState(ApartmentState.STA);
        thread.Start();
        Assert.True(thread.Join(2 * Eventually.Patience), "The UI thread did not end.");
        if (failure is not null)
        {
            ExceptionDispatchInfo.Throw(failure);
        }
    }

    public static Task Activate(Form form)
    {
        nint window = form.Handle;
        return Task.Run(() => RealInput.BringToFront(window));
    }

    public static Form NewForm() => new() { BackColor = Color.Teal, StartPosition = FormStartPosition.Manual, Bounds = new Rectangle(400, 100, 500, 400) };

    /// <summary>Waits on another thread, so that the waiting itself posts no messages that could wake a stalled loop.</summary>
    public static Task Until(Func<bool> condition, [CallerArgumentExpression(nameof(condition))] string what = "") =>
        Task.Run(() => Eventually.True(condition, what));

    /// <summary>Waits for a condition that may be read only on the UI thread.</summary>
    public static Task Until(Control control, Func<bool> condition, [CallerArgumentExpression(nameof(condition))] string what = "") =>
        Until(() => control.Invoke(condition), what);

    /// <summary>Waits until a pixel of a control has this colour on the screen.</summary>
    public static Task Shows(Control control, Point place, Color color) => Until(control, () =>
    {
        using Bitmap pixel = RunningProgram.Capture(new Rectangle(control.PointToScreen(place), new Size(1, 1)));
        return pixel.GetPixel(0, 0).ToArgb() == color.ToArgb();
    });

    /// <summary>Long enough for several frames, for tests that expect none.</summary>
    public static Task AWhile() => Task.Delay(300);

    /// <summary>Holds the median of five measurements to a limit, since a busy machine can spoil one or two.</summary>
    public static async Task TypicallyWithin(TimeSpan limit, Func<Task<TimeSpan>> measure)
    {
        TimeSpan[] times = [await measure(), await measure(), await measure(), await measure(), await measure()];
        Assert.InRange(times.Order().ElementAt(2), TimeSpan.Zero, limit);
    }
}
