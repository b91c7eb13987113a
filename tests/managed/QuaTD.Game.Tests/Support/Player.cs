using QuaTD.Loop;
using QuaTD.Screens;
using QuaTD.Screens.Dialogs;
using QuaTD.Screens.Playing;
using QuaTD.Simulation;
using QuaTD.Storage;
using QuaTD.Widgets;

namespace QuaTD.Tests.Support;

internal sealed record Widget(string Name, Rectangle Area, Keys Key)
{
    public Point Centre => Area.Location + (Area.Size / 2);
}

/// <summary>Plays the game without its window: gives the shell input and ticks, and looks at what it draws.</summary>
internal sealed class Player : IDisposable
{
    /// <summary>Creeps go straight along the middle row, unless it is built on.</summary>
    public const string Field = "name: Field\ngold: 500\nlives: 3\n\n.........\n.........\nS.......E\n.........\n.........";

    private readonly TempFolder _folder = new();

    public Player(Size? window = null, int dpi = 96)
    {
        Canvas = new Canvas(window ?? new Size(1280, 720));
        Shell = new Shell(_folder.Open(), Time);
        Shell.Ui.Resize(Canvas.Size, dpi);
    }

    public TempFolder Folder => _folder;

    public ManualTime Time { get; } = new();

    public Canvas Canvas { get; }

    public Shell Shell { get; private set; }

    public PlayScreen Playing => Shell.Playing!;

    public Game Game => Playing.Match.Game;

    public string Message => Assert.IsType<MessageDialog>(Shell.Top).Text;

    /// <summary>What can be pressed just now.</summary>
    public List<Widget> Widgets
    {
        get
        {
            List<Widget> met = [];
            Shell.Ui.ControlMet = (name, area, key) => met.Add(new Widget(name, area, key));
            Shell.Handle(default);
            Shell.Ui.ControlMet = null;
            return met;
        }
    }

    /// <summary>What can be read just now.</summary>
    public List<string> Texts
    {
        get
        {
            List<string> drawn = [];
            Shell.Ui.TextDrawn = drawn.Add;
            Draw();
            Shell.Ui.TextDrawn = null;
            return drawn;
        }
    }

    public Widget this[string name] => Assert.Single(Widgets, widget => widget.Name == name);

    public static Player On(string map = Field, Size? window = null, int dpi = 96)
    {
        Player player = new(window, dpi);
        player.Shell.Settings = new Settings(ShowHints: false);
        player.Shell.Play(new(new Game(Map.Parse(map), Difficulty.Normal, seed: 1)));
        player.Draw();
        return player;
    }

    /// <summary>Starts the program anew on the same folder, with no chance to save, once the writes under way are done.</summary>
    public void Restart()
    {
        Shell.Dispose();
        Shell = new Shell(_folder.Open(), Time);
        Shell.Ui.Resize(Canvas.Size, 96);
        WaitForFiles();
    }

    public void OpenMap(string name)
    {
        Shell.OpenMap(_folder[name]);
        WaitForFiles();
    }

    public void Press(params Keys[] keys) => Array.ForEach(keys, key => Give(new Input(InputKind.Key, key)));

    public void Mouse(InputKind kind, Point at, MouseButtons buttons = MouseButtons.None, int wheel = 0)
    {
        Shell.Ui.Mouse = at;
        Give(new Input(kind, At: at, Buttons: buttons, WheelDelta: wheel));
    }

    public void Click(Point at, MouseButtons button = MouseButtons.Left)
    {
        Mouse(InputKind.Move, at);
        Mouse(InputKind.Press, at, button);
        Mouse(InputKind.Release, at, button);
    }

    /// <summary>Takes a second to read each button.</summary>
    public void Click(params string[] names) => Array.ForEach(names, name =>
    {
        Time.Now += TimeSpan.FromSeconds(1);
        Click(this[name].Centre);
    });

    public void Click(Cell cell) => Click(PixelOf(cell));

    public void Build(TowerKind kind, params Cell[] cells)
    {
        Click(kind.ToString());
        Array.ForEach(cells, Click);
    }

    public Point PixelOf(Cell cell) => Playing.Board.Camera.PixelOf(cell.Centre);

    public void Draw(float alpha = 1) => Shell.Draw(Canvas, alpha);

    public void Tick(int ticks)
    {
        for (int i = 0; i < ticks; i++)
        {
            Shell.Tick();
        }
    }

    public void TickUntil(Func<GameStatus, bool> condition)
    {
        while (!condition(Game.Status))
        {
            Assert.True(Shell.IsRunning, "The game stopped first.");
            Shell.Tick();
        }
    }

    public void Lose()
    {
        Press(Keys.N);
        TickUntil(status => status.Outcome == Outcome.Lost);
    }

    /// <summary>Draws a frame, and returns the pixels of a cell.</summary>
    public int[] Look(Cell cell, float alpha = 1) => Look(Playing.Board.Camera.AreaOf(cell), alpha);

    public int[] Look(Rectangle area, float alpha = 1)
    {
        Draw(alpha);
        using Bitmap picture = Canvas.ToBitmap();
        return picture.PixelsIn(area);
    }

    public void Dispose()
    {
        Shell.Dispose();
        Canvas.Dispose();
        _folder.Dispose();
    }

    private void Give(Input input)
    {
        Shell.Handle(input);
        WaitForFiles();
    }

    private void WaitForFiles()
    {
        while (Shell.Wait.IsOn)
        {
            Shell.Data.FinishWriting();
        }
        if (Shell.Top is StartScreen start)
        {
            Eventually.True(() =>
            {
                Shell.Handle(default);
                return !start.IsReadingMap;
            });
        }
    }
}
