using QuaTD;
using QuaTD.Board;
using QuaTD.Loop;
using QuaTD.Screens.Playing;
using QuaTD.Simulation;
using QuaTD.Storage;
using QuaTD.Testing;
using QuaTD.Tests.Support;
using QuaTD.Widgets;
using static GameBench.Figures;

namespace GameBench;

/// <summary>What the mouse and the keys do to the board.</summary>
internal static class BoardScenes
{
    public static void Undo()
    {
        foreach (int side in (int[])[20, Games.LargestSide])
        {
            using OpenWindow rig = GameRig.OpenToTimeInput(Games.OpenField(side, side, "gold: 100000"));
            rig.Press(Keys.D1);
            Camera camera = rig.Shell.Playing!.Board.Camera;
            Point from = camera.PixelOf(new Cell(side / 2, 1).Centre), to = camera.PixelOf(new Cell(side / 2, side - 1).Centre);
            List<double> building = [];
            double[] undoing = Repeat(() =>
            {
                building.Add(rig.TimeUntilShown<PlayScreen>(
                    new Input(InputKind.Press, At: from, Buttons: MouseButtons.Left),
                    new Input(InputKind.Move, At: to, Buttons: MouseButtons.Left),
                    new Input(InputKind.Release, At: to, Buttons: MouseButtons.Left)));
                return rig.TimeUntilShown<PlayScreen>(Keys.Z);
            });
            Print($"A wall of {side - 1} towers across {side} × {side} cells: building; undoing", $"{building.Median():F1} ms; {undoing.Median():F1} ms");
        }
    }

    /// <summary>The real window over the whole of this monitor.</summary>
    public static void FullScreen()
    {
        using OpenWindow rig = GameRig.Open(Games.LateWave());
        rig.Press(Keys.F11);
        rig.Until(() => rig.Window.View.Size == Screen.FromControl(rig.Window).Bounds.Size);
        Size size = rig.Window.View.Size;
        string name = $"Full screen at {size.Width} × {size.Height}";
        Print($"{name}: frames a second; drawing and showing", rig.Watch(frames: 256).RateAndTime);

        Point middle = (Point)(size / 3);
        rig.Do(() =>
        {
            rig.Shell.Handle(new Input(InputKind.Wheel, At: middle, WheelDelta: 120 * 10));
            rig.Shell.Handle(new Input(InputKind.Press, At: middle, Buttons: MouseButtons.Right));
            int frame = 0;
            rig.Loop.Render += (_, _) => rig.Shell.Handle(Scroll(middle, ++frame));
        });
        Print($"{name}, scrolling: the same", rig.Watch(frames: 512).RateAndTime);
    }

    /// <summary>A 4K monitor at 200%, which has the largest cells. There is no window, so showing the canvas is not counted.</summary>
    public static void LargeCanvas()
    {
        LargeCanvas("A late wave at 3840 × 2160", Games.LateWave());
        LargeCanvas("The snake at 3840 × 2160", Games.Snake());
    }

    private static Input Scroll(Point about, int frame) =>
        new(InputKind.Move, At: about + new Size((int)(600 * Math.Sin(frame / 20.0)), (int)(400 * Math.Sin(frame / 13.0))), Buttons: MouseButtons.Right);

    private static void LargeCanvas(string name, Game game)
    {
        using TempFolder folder = new();
        using Canvas canvas = new(new Size(3840, 2160));
        using Shell shell = new(new PlayerData(folder.Path) { Settings = new Settings(ShowHints: false) });
        shell.Ui.Resize(canvas.Size, dpi: 192);
        shell.Play(new(game));
        Point middle = new(1600, 1000);

        Print($"{name}: the first frame", $"{Frame(default):F0} ms");
        BoardView board = shell.Playing!.Board;
        while (!board.Sprites.IsPrepared)
        {
            board.Sprites.PrepareNext();
        }
        Print($"{name}: a frame", Frames(_ => default).MedianAndSlowest());

        // With no idle time between the steps, as when the wheel is spun.
        List<double> steps = [];
        while (board.Camera.CanZoomIn)
        {
            steps.Add(Frame(new Input(InputKind.Wheel, At: middle, WheelDelta: 120)));
        }
        Print($"{name}: a zoom step", steps.MedianAndSlowest());

        Frame(new Input(InputKind.Press, At: middle, Buttons: MouseButtons.Right));
        Print($"{name}: a frame of scrolling", Frames(i => Scroll(middle, i)).MedianAndSlowest());

        double[] Frames(Func<int, Input> input) => [.. Enumerable.Range(1, 120).Select(i => Frame(input(i)))];

        double Frame(Input input) => Milliseconds(() =>
        {
            shell.Handle(input);
            shell.Tick();
            shell.Draw(canvas, 1);
        });
    }
}
