using System.Diagnostics;
using QuaTD.Board;
using QuaTD.Screens.Dialogs;
using QuaTD.Simulation;
using QuaTD.Storage.Files;

namespace QuaTD.Tests;

public sealed class WindowTests : IDisposable
{
    private readonly OpenWindow _open = new OpenWindow(new Game(Map.BuiltIn[0])).Activated();

    public void Dispose() => _open.Dispose();

    [Fact]
    public void A_still_screen_runs_no_frames()
    {
        AssertComesToRest();

        _open.Press(Keys.N);
        Eventually.True(() => _open.Tick > 5);
        _open.Press(Keys.Space);

        AssertComesToRest();
    }

    [Fact]
    public void Speed_never_changes_the_outcome()
    {
        const int Ticks = 150;
        List<ulong> hashes = [];
        _open.Do(() =>
        {
            _open.Game.Build(new Cell(2, 7), TowerKind.Cannon);
            _open.Loop.Update += (_, _) =>
            {
                if (_open.Game.Status.Tick == Ticks)
                {
                    hashes.Add(_open.Game.ComputeHash());
                }
            };
        });

        _open.Press(Keys.N);
        _open.Until(() => hashes.Count == 1);
        _open.Press(Keys.M, Keys.T, Keys.R, Keys.Space);
        _open.Until(() => hashes.Count == 2);

        Assert.Equal(8, _open.Loop.TimeScale);
        Assert.Equal(hashes[0], hashes[1]);
    }

    [Fact]
    public void Behind_another_program_it_pauses_or_if_told_so_plays_on_at_5_frames_a_second()
    {
        _open.Press(Keys.N);
        using TempFolder otherData = new();
        using RunningProgram other = EndToEndTests.Start(otherData);
        _open.Until(() => _open.Shell.IsInBackground);
        AssertComesToRest();

        _open.Press(Keys.M, Keys.O, Keys.B, Keys.Escape, Keys.Escape);
        _open.Until(() => _open.Loop.IsInBackground);
        Stopwatch watch = Stopwatch.StartNew();
        (long tick, long frames) = (_open.Tick, _open.Frames);
        Eventually.True(() => _open.Tick >= tick + 120);

        Assert.InRange(_open.Frames - frames, 1, (5 * watch.Elapsed.TotalSeconds) + 4);
    }

    [Fact]
    public void Idle_time_prepares_the_sprites_at_rest_and_in_mid_battle()
    {
        BoardView board = _open.Shell.Playing!.Board;
        _open.Until(() => board.Sprites.IsPrepared);

        _open.Press(Keys.N, Keys.Oemplus);
        long frames = _open.Frames;
        Eventually.True(() => _open.Frames > frames + 1);
        // Watched from this thread, since each Invoke would hand out idle time of its own.
        Eventually.True(() => board.Sprites.IsPrepared);

        Assert.True(_open.Window.Invoke(() => _open.Shell.IsRunning));
    }

    [Fact]
    public void Closing_autosaves_and_the_window_draws_while_it_waits_for_that()
    {
        _open.Do(() => _open.Game.Build(new Cell(2, 7), TowerKind.Gun));
        bool saidSo = false;
        _open.Do(() => _open.Shell.Ui.TextDrawn = text => saidSo |= text == "Saving…");

        using (new DataFolder(_open.Folder.Path, TimeSpan.Zero).Lock())
        {
            _open.Do(_open.Window.Close);
            _open.Do(_open.Window.Close);
            _open.Until(() => saidSo);
        }
        Eventually.True(() => _open.IsClosed);

        Assert.Equal(_open.Game.Save(), Assert.Single(_open.Shell.Data.Autosaves.ReadAll()).Value!.Present);
    }

    [Fact]
    public void If_that_fails_the_window_stays_until_the_player_agrees()
    {
        using BlockedWrites blocked = new(_open.Folder);
        _open.Do(() => _open.Game.Build(new Cell(2, 7), TowerKind.Gun));

        _open.Do(_open.Window.Close);
        _open.Until(() => _open.Shell.Top is MessageDialog);
        Assert.False(_open.Window.IsDisposed);

        _open.Press(Keys.Y);
        Eventually.True(() => _open.IsClosed);
    }

    private void AssertComesToRest() => Eventually.True(() =>
    {
        (long Frames, long Tick) before = (_open.Frames, _open.Tick);
        Thread.Sleep(700);
        return before == (_open.Frames, _open.Tick);
    });
}
