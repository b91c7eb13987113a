using System.Runtime.ExceptionServices;
using QuaTD.Loop;
using QuaTD.Simulation;
using QuaTD.Storage;
using QuaTD.Testing;
using QuaTD.Widgets;

namespace QuaTD.Tests.Support;

/// <summary>The game's real window and loop on a thread of their own, for tests and benchmarks. With no game, it shows the start screen.</summary>
internal sealed class OpenWindow : IDisposable
{
    private readonly TempFolder _folder = new();
    private readonly Thread _thread;
    private volatile GameWindow? _window;
    private volatile ExceptionDispatchInfo? _failure;

    public OpenWindow(Game? game, Settings? settings = null)
    {
        Shell = new Shell(new PlayerData(_folder.Path) { Settings = settings ?? new Settings() });
        if (game is not null)
        {
            Shell.Play(new(game));
        }
        _thread = new Thread(() =>
        {
            Application.ThreadException += (_, e) => _failure = ExceptionDispatchInfo.Capture(e.Exception);
            using GameWindow window = new(Shell);
            window.Shown += (_, _) => _window = window;
            Application.Run(window);
        })
        { IsBackground = true };
        _thread.SetApartmentState(ApartmentState.STA);
        _thread.Start();
        Eventually.True(() => _window is not null);
        Do(Window.Activate);
        Until(() => Loop.GetStatistics().Frames > 0);
    }

    public TempFolder Folder => _folder;

    public Shell Shell { get; }

    public GameWindow Window => _window!;

    public GameLoop Loop => Window.View.Loop;

    public Game Game => Shell.Playing!.Match.Game;

    public bool IsClosed => !_thread.IsAlive;

    public long Tick => Window.Invoke(() => Game.Status.Tick);

    public long Frames => Window.Invoke(() => Loop.GetStatistics().Frames);

    /// <summary>Waits until it is the active window, which a benchmark on an unattended desktop may never be.</summary>
    public OpenWindow Activated()
    {
        Until(() => Form.ActiveForm == Window);
        return this;
    }

    public void Do(Action action) => Window.Invoke(() =>
    {
        action();
        Window.ShowChange();
    });

    public void Press(params Keys[] keys) => Do(() => Array.ForEach(keys, key => Shell.Handle(new Input(InputKind.Key, key))));

    public void Until(Func<bool> condition) => Eventually.True(() =>
    {
        _failure?.Throw();
        return Window.Invoke(condition);
    });

    public void Dispose()
    {
        if (!IsClosed)
        {
            Window.BeginInvoke(Application.ExitThread);
        }
        Eventually.True(() => IsClosed);
        Shell.Dispose();
        _folder.Dispose();
        _failure?.Throw();
    }
}
