using QuaTD.Art;
using QuaTD.Board;
using QuaTD.Drawing;
using QuaTD.Play;
using QuaTD.Screens.Dialogs;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Screens.Playing;

/// <summary>The board, with a bar above and below it and the panels at its right.</summary>
internal sealed class PlayScreen : IScreen, IDisposable
{
    private const int TopHeight = 54;
    private const int BottomHeight = 40;
    private const int SideWidth = 296;
    private const int Margin = 12;
    private const int Gap = 8;

    private readonly Shell _shell;
    private readonly BoardInput _input;
    private readonly KeyBar _keyBar;
    private bool _hasExplainedTurningBack;

    public PlayScreen(Shell shell, Match match)
    {
        _shell = shell;
        Match = match;
        Board = new BoardView(match.Game);
        Builder builder = new(match.Game, shell.Toast);
        _input = new BoardInput(builder, Board.Camera, Selection, shell.Ui.Mouse);
        _keyBar = new KeyBar(builder, Board.Camera, Selection, _input);
    }

    public Match Match { get; }

    public BoardView Board { get; }

    public Selection Selection { get; } = new();

    /// <summary>How far the frame is from the previous tick to the latest.</summary>
    public float Alpha { get; set; } = 1;

    public static Rectangle BoardArea(Size window) => Rectangle.FromLTRB(0, TopHeight, window.Width - SideWidth, window.Height - BottomHeight);

    public void Run(Ui ui)
    {
        Game game = Match.Game;
        Rectangle board = BoardArea(ui.Size);
        bool hinting = _shell.Settings.ShowHints && game.Status.Wave == 0;
        Rectangle hint = board with { Height = hinting ? Hints.Height : 0 };
        board = Rectangle.FromLTRB(board.Left, hint.Bottom, board.Right, board.Bottom);
        Board.Camera.Fit(ui.ToPixels(board), ui.Scale, ui.ToPixels(6));
        if (ui.Canvas is { } canvas)
        {
            Board.Draw(ui, canvas, Selection, Alpha);
            DrawNotices(ui, board);
        }

        // The panels come after the board, and so hide whatever it drew past its edges.
        Rectangle side = Rectangle.FromLTRB(board.Right, TopHeight, ui.Size.Width, ui.Size.Height);
        ui.Fill(side, Palette.Panel);
        side = Rectangle.FromLTRB(side.Left + Margin, side.Top + 6, side.Right - Margin, side.Bottom - Margin);
        TowerKind? hovered = BuildMenu.Run(ui, side with { Height = BuildMenu.Height }, game, Selection, _input);
        Inspector.Run(ui, side with { Y = side.Y + BuildMenu.Height + Gap, Height = Inspector.Height }, game, Selection, hovered);
        _keyBar.Run(ui, board with { Y = board.Bottom, Height = BottomHeight });
        WavePanel.Run(ui, side with { Y = side.Bottom - WavePanel.Height, Height = WavePanel.Height }, Match);

        if (!Selection.IsEmpty && ui.Pressed(Keys.Escape))
        {
            Selection.Clear();
        }
        if (TopBar.Run(ui, new Rectangle(0, 0, ui.Size.Width, TopHeight), Match, Board.Effects.Alarm(ui.Now)) || ui.Pressed(Keys.Escape))
        {
            _shell.Open(new MenuDialog(_shell, Match));
        }
        if (hinting && Hints.Run(ui, hint, game, Selection))
        {
            _shell.Settings = _shell.Settings with { ShowHints = false };
        }
        RunShortcuts(ui);

        if (ui.Canvas is null)
        {
            _input.Handle(ui.Input);
            React();
        }
    }

    public void Tick()
    {
        Match.Step();
        React();
    }

    /// <summary>Answers what the rules report. It follows every tick and command, so that a wave is saved just as it starts.</summary>
    public void React()
    {
        Game game = Match.Game;
        foreach (ref readonly GameEvent happened in game.TakeEvents())
        {
            Board.Effects.Add(happened, _shell.Seconds);
            _shell.Sound.Play(happened, game.Map);
            switch (happened.Kind)
            {
                case GameEventKind.WaveStarted when !Match.IsOver:
                    _shell.Autosaver.Save(Match.MarkWaveStart());
                    if (happened.Amount == 1)
                    {
                        _shell.Settings = _shell.Settings with { ShowHints = false };
                    }
                    break;
                case GameEventKind.WavePaid when happened.Amount > 0:
                    _shell.Toast.Show($"Wave {game.Status.Wave}  ·  +{happened.Amount} gold", Palette.Gold);
                    break;
                case GameEventKind.Sold or GameEventKind.Undone when Selection.Tower is { } cell && game.GetTowerAt(cell) is null:
                    Selection.Inspect(null);
                    break;
                case GameEventKind.TurnedBack when !_hasExplainedTurningBack:
                    _hasExplainedTurningBack = true;
                    _shell.Toast.Warn("Creeps that you send far back run, and cannot be hit until they have made up the way.");
                    break;
                case GameEventKind.Won or GameEventKind.Lost:
                    _shell.ShowResult(Match);
                    break;
            }
        }
    }

    public void Dispose()
    {
        Board.Dispose();
        Match.Dispose();
    }

    private void RunShortcuts(Ui ui)
    {
        if (ui.Pressed(Keys.F1))
        {
            _shell.Open(new HelpDialog(_shell));
        }
        else if (ui.Pressed(Keys.F5))
        {
            SaveDialog.Open(_shell, Match);
        }
        else if (ui.Pressed(Keys.F9))
        {
            LoadDialog.Open(_shell);
        }
    }

    private void DrawNotices(Ui ui, Rectangle board)
    {
        if (Board.Effects.Alarm(ui.Now) is > 0 and var alarm)
        {
            ui.Box(board, Palette.Bad.Faded(0), 0, Palette.Bad.Faded(alarm), 5);
        }
        if (!ui.IsCovered && (Match.IsPaused || (_shell.IsHeldInBackground && Match.IsRunning)))
        {
            string notice = Match.IsPaused ? "Paused. You can still build." : "Paused in the background";
            ui.Pill(notice, new Point(board.X + (board.Width / 2), board.Y + 26), Palette.Text, board);
        }
    }
}
