using QuaTD.Art;
using QuaTD.Loop;
using QuaTD.Play;
using QuaTD.Screens;
using QuaTD.Screens.Dialogs;
using QuaTD.Screens.Playing;
using QuaTD.Simulation;
using QuaTD.Sound;
using QuaTD.Storage;
using QuaTD.Widgets;

namespace QuaTD;

/// <summary>The game without its window: which screen shows, and which dialogs cover it.</summary>
internal sealed class Shell : IDisposable
{
    private const int MostProblemsShown = 6;

    private readonly List<(IScreen Screen, MenuFocus Focus)> _dialogs = [];
    private readonly long _began;
    private IScreen _screen;
    private MenuFocus? _screenFocus = new();

    public Shell(PlayerData data, TimeProvider? clock = null)
    {
        (Data, Clock) = (data, clock ?? TimeProvider.System);
        _began = Clock.GetTimestamp();
        Toast = new Toast(() => Seconds);
        Seeds = new SeedChoice(Clock);
        Sound = new GameSound(() => Settings);
        Wait = new FileWait(data, Clock, Handle);
        Autosaver = new Autosaver(this);
        data.Warned += Toast.Warn;
        _screen = CreateStart();
    }

    public event Action? MapFileWanted;

    public event Action? QuitWanted;

    public PlayerData Data { get; }

    public TimeProvider Clock { get; }

    public SeedChoice Seeds { get; }

    public GameSound Sound { get; }

    public FileWait Wait { get; }

    public Autosaver Autosaver { get; }

    public Ui Ui { get; } = new();

    public Toast Toast { get; }

    /// <summary>Real time, for what fades and flashes.</summary>
    public double Seconds => Clock.GetElapsedTime(_began).TotalSeconds;

    public PlayScreen? Playing => _screen as PlayScreen;

    public IScreen Top => _dialogs.Count > 0 ? _dialogs[^1].Screen : _screen;

    public bool IsInBackground { get; set; }

    public bool IsHeldInBackground => IsInBackground && Settings.PauseInBackground;

    /// <summary>Whether game time should pass.</summary>
    public bool IsRunning => Playing is { Match.IsRunning: true } && _dialogs.Count == 0 && !Wait.IsOn && !IsHeldInBackground;

    public bool ShowsFrameGraph { get; set; }

    public Settings Settings
    {
        get => Data.Settings;
        set => Data.Settings = value;
    }

    private MenuFocus? TopFocus => _dialogs.Count > 0 ? _dialogs[^1].Focus : _screenFocus;

    public void Draw(Canvas canvas, float alpha)
    {
        Ui.ListControls(Top, TopFocus);
        Ui.BeginFrame(canvas, Seconds);
        Playing?.Alpha = IsRunning ? alpha : 1;
        Ui.IsCovered = _dialogs.Count > 0;
        _screen.Run(Ui);
        Ui.IsCovered = false;
        if (_dialogs.Count > 0)
        {
            Top.Run(Ui);
        }
        Wait.Draw(Ui);
        Toast.Run(Ui, PlayScreen.BoardArea(Ui.Size));
    }

    public void Handle(Input input)
    {
        if (Wait.IsOn)
        {
            Wait.Hold(input);
            return;
        }
        Ui.ListControls(Top, TopFocus);
        Ui.BeginInput(input);
        HandleKeysOfEveryScreen();
        Top.Run(Ui);
    }

    public void Tick()
    {
        // The frame's remaining ticks still come after one of them has ended the game.
        if (IsRunning)
        {
            Playing!.Tick();
        }
    }

    public void Open(IScreen dialog) => _dialogs.Add((dialog, new MenuFocus()));

    public void Close(IScreen dialog) => _dialogs.RemoveAll(open => open.Screen == dialog);

    public void AskForMap() => MapFileWanted?.Invoke();

    public void Quit() => QuitWanted?.Invoke();

    public void LeaveForStart() => Autosaver.SaveThen(() =>
    {
        Data.Refresh();
        // An empty job, which ends after the refresh.
        Wait.For(FileWait.Loading, () => true, _ => Switch(CreateStart));
    });

    public void Play(Match match) => Switch(() => new PlayScreen(this, match));

    public void PlayNew(Map map, Difficulty difficulty) => Play(new Match(new Game(map, difficulty, Seeds.Take())));

    public void PlayEndless(Match won)
    {
        won.Game.ContinueEndless();
        _dialogs.Clear();
        Autosaver.Save();
    }

    /// <summary>The game in play is autosaved first, as it is whenever the player leaves it.</summary>
    public void Load(SavedGame saved, AutosaveClaim claim)
    {
        // Its own autosave is the exception: that is what the player wants to go back to.
        if (claim.File is not null && claim.File == Playing?.Match.Claim.File)
        {
            Play(Match.Resume(saved, claim));
        }
        else
        {
            Autosaver.SaveThen(() => Play(Match.Resume(saved, claim)));
        }
    }

    public void Retry(Match match)
    {
        Play(match.Retry());
        Autosaver.Save();
    }

    /// <summary>Chooses a map file on the start screen, and remembers it.</summary>
    public void OpenMap(string path) => Wait.For(
        FileWait.Loading,
        () => Map.Load(path),
        _ =>
        {
            Settings = Settings.WithOwnMap(Path.GetFullPath(path), DateTimeOffset.Now);
            _dialogs.RemoveAll(open => open.Screen is OwnMapsDialog);
        },
        cause => Open(new MessageDialog(this, $"{Path.GetFileName(path)} cannot be played", cause)));

    public void ShowResult(Match match)
    {
        Score score = match.ToScore();
        Data.Record(score);
        Autosaver.Save();
        Open(new ResultDialog(this, match, score));
    }

    public void ReportDamage(string[] problems)
    {
        if (problems.Length > 0)
        {
            const string Promise = "Qua TD leaves such a file as it is, and writes a new one beside it. Move or delete the file to stop this message. Its folder is";
            Open(new MessageDialog(this, "Some of your data cannot be read", $"{string.Join("\n\n", problems.Take(MostProblemsShown))}\n\n{Promise}\n{Data.Folder}"));
        }
    }

    public void Dispose()
    {
        Playing?.Dispose();
        Data.Dispose();
    }

    private void HandleKeysOfEveryScreen()
    {
        ShowsFrameGraph ^= Ui.Pressed(Keys.F3);
        if (Ui.Pressed(Keys.F11) || Ui.Pressed(Keys.Alt | Keys.Enter))
        {
            Settings = Settings with { FullScreen = !Settings.FullScreen };
        }
        if (Ui.Pressed(Keys.Control | Keys.M))
        {
            Settings = Settings with { Muted = !Settings.Muted };
            Toast.Show(Settings.Muted ? "Sound off" : "Sound on", Palette.Text);
        }
    }

    private StartScreen CreateStart()
    {
        ReportDamage(Data.TakeDamage());
        return new StartScreen(this);
    }

    private void Switch(Func<IScreen> create)
    {
        Autosaver.RecordEndlessScore();
        _dialogs.Clear();
        Playing?.Dispose();
        _screen = create();
        // On the board, the arrows and Enter move the cursor and build.
        _screenFocus = Playing is null ? new MenuFocus() : null;
        if (Playing is { Match: { IsOver: true } finished })
        {
            ShowResult(finished);
        }
    }
}
