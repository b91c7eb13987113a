using System.ComponentModel;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>
/// Raises <see cref="Update"/> and <see cref="Render"/> on the UI thread at a steady rate, also while
/// the window is dragged or a dialog is open.
/// </summary>
/// <remarks>
/// After its first <see cref="Start"/>, <see cref="Step"/> or <see cref="Advance"/>, the loop belongs to that thread;
/// only <see cref="RequestFrame"/> may be called from another. It lives until it or its <see cref="Owner"/> is disposed,
/// or the thread leaves <see cref="Application.Run()"/>. An exception from a handler stops it, and is then handled like
/// one from a <see cref="Control.Click"/> handler.
/// </remarks>
[DefaultEvent(nameof(Update))]
[DefaultProperty(nameof(FrameRate))]
[Description("Raises Update and Render at a steady rate.")]
[DesignerCategory("Code")]
public sealed partial class GameLoop : Component
{
    /// <summary>How many of the latest frames a loop remembers.</summary>
    public const int RecentFrameCount = 512;

    internal const string Category = "Game Loop";

    private readonly HandlerList<FrameTime> _update = new();
    private readonly HandlerList<FrameTime> _render = new();
    private volatile NativeLoop? _native;
    private volatile bool _requested;
    private bool _disposed;
    private bool _wasStartedOrStopped;

    /// <summary>Creates a stopped loop without an owner.</summary>
    public GameLoop()
    {
    }

    /// <summary>Creates a stopped loop that draws for a control and ends with it.</summary>
    /// <param name="owner">The <see cref="Owner"/>.</param>
    public GameLoop(Control owner) => Owner = owner ?? throw new ArgumentNullException(nameof(owner));

    /// <summary>Creates a stopped loop that a container disposes. The designer uses this.</summary>
    /// <param name="container">The container.</param>
    public GameLoop(IContainer container) => (container ?? throw new ArgumentNullException(nameof(container))).Add(this);

    /// <summary>Raised for each step of game time.</summary>
    [Category(Category)]
    [Description("Raised for each step of game time.")]
    public event EventHandler<FrameTime>? Update
    {
        add => _update.Add(value);
        remove => _update.Remove(value);
    }

    /// <summary>Raised once a frame, unless <see cref="IsHidden"/>.</summary>
    [Category(Category)]
    [Description("Raised once a frame, unless nobody can see the owner.")]
    public event EventHandler<FrameTime>? Render
    {
        add => _render.Add(value);
        remove => _render.Remove(value);
    }

    /// <summary>Whether this thread's message queue is empty. The loop's own wake-ups do not count; a frame that is due does. Like <c>PeekMessage</c>, it runs messages sent from other threads.</summary>
    public static bool IsAppIdle
    {
        get
        {
            Library.EnsureLoaded();
            return Imports.gl_is_app_idle() != 0;
        }
    }

    /// <summary>Whether the loop has been started and has not stopped since.</summary>
    [Browsable(false)]
    public bool IsRunning => State.Running != 0;

    /// <summary>Whether <see cref="BackgroundFrameRate"/> is holding the rate down.</summary>
    [Browsable(false)]
    public bool IsInBackground => State.Background != 0;

    /// <summary>Whether the loop is running and nobody can see the owner: it is hidden, minimised or cloaked, the session is locked or the display is off.</summary>
    [Browsable(false)]
    public bool IsHidden => State.Hidden != 0;

    /// <summary>Whether the frames are locked to the refreshes of the owner's monitor.</summary>
    [Browsable(false)]
    public bool IsSyncedToDisplay => State.Synced != 0;

    /// <summary>The refreshes a second that the loop has measured on the owner's monitor; zero if it has not.</summary>
    [Browsable(false)]
    public double RefreshRate => Display.RefreshRate;

    /// <summary>The refreshes from one frame to the next; zero unless <see cref="IsSyncedToDisplay"/>.</summary>
    [Browsable(false)]
    public int RefreshesPerFrame => Display.RefreshesPerFrame;

    /// <summary>How many refreshes were due a new frame and showed the old one.</summary>
    [Browsable(false)]
    public long MissedRefreshes => Display.MissedRefreshes;

    /// <summary>When the next frame is due, on <see cref="GameClock"/>; <see cref="TimeSpan.MaxValue"/> if none is planned.</summary>
    [Browsable(false)]
    public TimeSpan NextFrameTime => State.NextFrame is not long.MaxValue and var time ? Nanoseconds.ToTimeSpan(time) : TimeSpan.MaxValue;

    /// <summary>Changes whenever the loop is told to stop.</summary>
    internal int Run { get; private set; }

    /// <summary>Whether one of the loop's handlers is running.</summary>
    internal bool IsRaising => _update.IsRaising || _render.IsRaising;

    internal NativeLoop? Native => _native is { IsDisposed: false } native ? native : null;

    private State State
    {
        get
        {
            State state = new() { NextFrame = long.MaxValue };
            if (Native is { } native)
            {
                Imports.gl_loop_get_state(native.Handle, out state).ThrowIfFailed();
            }
            return state;
        }
    }

    private unsafe Display Display
    {
        get
        {
            Display display = default;
            if (Native is { } native)
            {
                Imports.gl_loop_get_display(native.Handle, out display, sizeof(Display)).ThrowIfFailed();
            }
            return display;
        }
    }

    /// <summary>Starts the loop, or resumes it with game time where it stopped. Does nothing in a designer.</summary>
    /// <exception cref="InvalidOperationException">The loop or its owner belongs to another thread.</exception>
    /// <exception cref="ObjectDisposedException">The loop or its owner has been disposed.</exception>
    public void Start()
    {
        _wasStartedOrStopped = true;
        if (Attach() is { } native)
        {
            Imports.gl_loop_start(native.Handle).ThrowIfFailed();
        }
        else
        {
            _enabledInDesigner = true;
        }
    }

    /// <summary>Stops the loop. No handler begins after this, even when it is called from one.</summary>
    public void Stop()
    {
        _wasStartedOrStopped = true;
        _enabledInDesigner = false;
        if (Native is { } native)
        {
            Imports.gl_loop_stop(native.Handle).ThrowIfFailed();
            Run++;
        }
    }

    /// <summary>Pauses, and raises one more <see cref="Update"/> in the next frame.</summary>
    public void Step()
    {
        if (Attach() is { } native)
        {
            Imports.gl_loop_step(native.Handle).ThrowIfFailed();
            _settings.Paused = 1;
        }
    }

    /// <summary>
    /// For tests: raises the frames that a stretch of time holds at <see cref="FrameRate"/>, now, with no message pump and
    /// whether or not the owner shows. A remainder is kept for the next call. A handler's exception comes out of this call.
    /// </summary>
    /// <param name="duration">Zero to a day.</param>
    /// <exception cref="InvalidOperationException">The loop is running, or this is one of its own frames.</exception>
    public void Advance(TimeSpan duration) => Attach()?.Advance(duration);

    /// <summary>
    /// Asks for a frame while <see cref="OnDemand"/> is set. Any thread may call it. Requests merge,
    /// respect <see cref="FrameRate"/>, and do nothing once the loop is disposed.
    /// </summary>
    public void RequestFrame()
    {
        // Remembered in case the loop has yet to start.
        _requested = true;
        if (Native is { } native)
        {
            // The one possible failure is that the UI thread has just disposed the loop.
            _ = Imports.gl_loop_request_frame(native.Handle);
        }
    }

    /// <summary>Works out the loop's statistics, without allocating.</summary>
    /// <returns>All zero before the first frame.</returns>
    public LoopStatistics GetStatistics()
    {
        LoopStatistics statistics = default;
        if (Native is { } native)
        {
            Imports.gl_loop_get_statistics(native.Handle, out statistics).ThrowIfFailed();
        }
        return statistics;
    }

    /// <summary>Copies the timings of the latest frames, oldest first.</summary>
    /// <param name="frames">Where to put them; up to <see cref="RecentFrameCount"/> are kept.</param>
    /// <returns>The number copied.</returns>
    public unsafe int GetRecentFrames(FrameTiming[] frames)
    {
        _ = frames ?? throw new ArgumentNullException(nameof(frames));
        int count = 0;
        if (Native is { } native && frames.Length > 0)
        {
            fixed (FrameTiming* first = frames)
            {
                Imports.gl_loop_get_recent_frames(native.Handle, first, frames.Length, out count).ThrowIfFailed();
            }
        }
        return count;
    }

    internal static GameLoop ForView(Control view) =>
        new(view) { _belongsToView = true, _settings = { SyncToDisplay = 1 } };

    /// <summary>Starts a view's loop, unless the program has already said whether it should run.</summary>
    internal void StartUnlessStopped()
    {
        if (!_wasStartedOrStopped)
        {
            Start();
        }
    }

    internal void Raise(FrameTime time, bool render) => (render ? _render : _update).Raise(this, time, this);

    /// <inheritdoc/>
    protected override void Dispose(bool disposing)
    {
        if (disposing && !_disposed)
        {
            Native?.Dispose();
            Run++;
            _ownerWatch?.Dispose();
            Owner = null;
            _heldHandle?.DangerousRelease();
            (_heldHandle, _pacingHandle, _settings.PacingHandle) = (null, null, 0);
            _disposed = true;
        }
        base.Dispose(disposing);
    }

    private NativeLoop? Attach()
    {
        if (_disposed)
        {
            throw new ObjectDisposedException(nameof(GameLoop));
        }
        if (Native is null && !IsInDesigner)
        {
            CheckThread(_owner);
            _native = new NativeLoop(this, _settings);
            if (_requested)
            {
                RequestFrame();
            }
        }
        return Native;
    }
}
