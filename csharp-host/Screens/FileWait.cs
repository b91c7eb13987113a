using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Storage;
using QuaTD.Storage.Files;
using QuaTD.Widgets;

namespace QuaTD.Screens;

/// <summary>
/// Holds the game and its input while another thread saves or loads, so that the window goes on drawing however busy the files
/// are. A short wait does not show, and what is typed during it counts afterwards. A long one shows a notice. After that or after a
/// failure, input is dropped, since it was not meant for what the player now sees.
/// </summary>
internal sealed class FileWait(PlayerData data, TimeProvider clock, Action<Input> handle)
{
    public const string Saving = "Saving…";
    public const string Loading = "Loading…";

    private static readonly TimeSpan NoticeAfter = TimeSpan.FromSeconds(0.4);

    private readonly Queue<Input> _held = [];
    private Action? _afterwards;
    private int _jobs;
    private long _since;
    private string _notice = "";

    public bool IsOn => _jobs > 0;

    private bool Shows => IsOn && clock.GetElapsedTime(_since) >= NoticeAfter;

    /// <summary>Runs a job after those that are queued. Then, on the UI thread, it passes on the result, or why a file failed.</summary>
    public void For<T>(string notice, Func<T> job, Action<T> done, Action<string>? failed = null)
    {
        if (_jobs++ == 0)
        {
            (_since, _notice) = (clock.GetTimestamp(), notice);
        }
        data.Request(job, finished =>
        {
            if (Shows)
            {
                _held.Clear();
            }
            _jobs--;
            if (failed is not null && finished.Exception?.InnerException is { } error && error.IsFileFailure())
            {
                _held.Clear();
                _afterwards = null;
                failed(error.Message);
            }
            else
            {
                done(finished.GetAwaiter().GetResult());
            }
            while (!IsOn && _held.TryDequeue(out Input input))
            {
                handle(input);
            }
            if (!IsOn && _afterwards is { } afterwards)
            {
                _afterwards = null;
                afterwards();
            }
        });
    }

    /// <summary>Runs an action after this wait and the input that it holds, unless a job fails meanwhile.</summary>
    public void Then(Action afterwards) => _afterwards = afterwards;

    public void Hold(Input input)
    {
        if (!Shows)
        {
            _held.Enqueue(input);
        }
    }

    public void Draw(Ui ui)
    {
        if (Shows)
        {
            Rectangle window = new(Point.Empty, ui.Size);
            ui.Fill(window, Palette.Night.Faded(0.5f));
            ui.Pill(_notice, new Point(window.Width / 2, window.Height / 2), Palette.Text, window);
        }
        else
        {
            // A frame must come when the notice is due.
            ui.IsAnimating |= IsOn;
        }
    }
}
