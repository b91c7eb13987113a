using System.Diagnostics;
using System.IO.Compression;
using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Simulation;
using QuaTD.Storage;

namespace QuaTD.Tests;

/// <summary>QuaTD.exe itself, played with the system's mouse and keyboard and judged by its pixels and its files.</summary>
public sealed class EndToEndTests : IDisposable
{
    private readonly TempFolder _folder = new();

    public void Dispose() => _folder.Dispose();

    [Fact]
    public void Build_upgrade_sell_call_a_wave_save_restart_and_load()
    {
        Cell cannon = new(4, 2), frost = new(2, 0), sniper = new(4, 0);
        using PlayerData data = new(_folder.Path);
        File.WriteAllText(_folder["field.txt"], Player.Field.Replace("lives: 3", "lives: 500", StringComparison.Ordinal));
        data.Settings = new Settings(ShowHints: false);
        data.FinishWriting();

        using (RunningProgram game = Start(_folder, map: _folder["field.txt"]))
        using (Table table = new(game))
        {
            RealInput.Type(Keys.Enter);
            table.AwaitIn(cannon, Palette.Cream);

            table.Click("Cannon");
            table.Click(cannon);
            table.AwaitIn(cannon, Palette.Fire);
            table.AwaitIn(table.Twin.Game.Routes[0].Cells[4], Palette.Cream);

            table.Click(cannon);
            table.Click("Upgrade");
            table.Click("Frost");
            table.Click(frost);
            table.AwaitIn(frost, Palette.Ice.Lighter(0.5f));

            table.Type(Keys.Enter, Keys.S, Keys.Y);
            table.AwaitIn(frost, Palette.Ice.Lighter(0.5f), present: false);

            table.Type(Keys.D4, Keys.Right, Keys.Right, Keys.Enter, Keys.Escape);
            table.AwaitIn(sniper, Palette.Lime);

            table.Click("Start wave 1");
            table.AwaitIn(new Cell(1, 2), CreepArt.ColorOf(CreepKind.Normal));

            table.Type(Keys.Space, Keys.F5, Keys.D1);
            Eventually.True(() => File.Exists(_folder["save-1.json"]));
            Assert.Equal(0, game.Close());
        }

        byte[] snapshot = data.Slots[0].Read()[0].Value!.Present;
        using Game saved = Game.Load(snapshot);
        Assert.Equal([(cannon, TowerKind.Cannon, 2), (sniper, TowerKind.Sniper, 1)], saved.Towers.ToArray().Select(tower => (tower.Cell, tower.Kind, tower.Level)));
        Assert.True(saved.Status is { Wave: > 0, Tick: > 0 });
        Assert.Equal(snapshot, Assert.Single(data.Autosaves.ReadAll()).Value!.Present);
        File.Delete(_folder["autosave.json"]);

        using (RunningProgram game = Start(_folder))
        using (Table table = new(game))
        {
            RealInput.Type(Keys.F9);
            RealInput.Type(Keys.D1);
            table.AwaitIn(cannon, Palette.Fire);
            table.AwaitIn(sniper, Palette.Lime);
            Assert.Equal(0, game.Close());
        }

        Assert.Equal(snapshot, Assert.Single(data.Autosaves.ReadAll()).Value!.Present);
    }

    [Fact]
    public void Settings_and_scores_that_are_locked_while_it_starts_arrive_and_survive()
    {
        Settings chosen = new(ShowHints: false, Difficulty: Difficulty.Hard, Window: new(40, 40, 800, 560));
        using (PlayerData before = _folder.Open())
        {
            before.Settings = chosen;
            before.Record(Stored.Ending(100));
        }
        using FileStream settings = _folder.Lock("settings.json"), scores = _folder.Lock("scores.json");
        using RunningProgram game = Start(_folder);
        Assert.True(game.ClientArea.Width > 800);

        settings.Close();
        scores.Close();
        Eventually.True(() => game.ClientArea.Width <= 800);
        RealInput.Type(Keys.Enter);
        RealInput.Type(Keys.N);
        Eventually.True(() => File.Exists(_folder["autosave.json"]));
        Assert.Equal(0, game.Close());

        using PlayerData after = _folder.Open();
        Assert.Equal((chosen, 100, "Wave 1 · Hard · Meadow"), (after.Settings, Assert.Single(after.Scores.Scores).Points, after.LatestGame?.Value?.Summary));
    }

    [Fact]
    public void F3_shows_and_hides_the_frame_graph()
    {
        using RunningProgram game = Start(_folder);
        Point corner = new(20 * game.Dpi / 96, 80 * game.Dpi / 96);
        Eventually.True(() => game.PixelAt(corner).G > 100);

        RealInput.Type(Keys.F3);
        Eventually.True(() => game.PixelAt(corner).G < 50);

        RealInput.Type(Keys.F3);
        Eventually.True(() => game.PixelAt(corner).G > 100);
    }

    [Fact]
    public void The_zip_that_pack_makes_plays_wherever_it_is_unpacked()
    {
        string version = typeof(Shell).Assembly.GetName().Version!.ToString(3);
        ZipFile.ExtractToDirectory(Path.Combine(RunningProgram.Artifacts, "packages", $"QuaTD-{version}-win-x64.zip"), _folder["game"]);
        Assert.True(File.Exists(_folder["game/coreclr.dll"]), "The zip lacks the .NET runtime.");

        using RunningProgram game = Start(_folder, program: _folder["game/QuaTD.exe"]);
        RealInput.Type(Keys.Enter);
        RealInput.Type(Keys.N);

        Eventually.True(() => File.Exists(_folder["autosave.json"]));
        Assert.Equal(0, game.Close());
    }

    internal static RunningProgram Start(TempFolder data, string? map = null, string? program = null) =>
        new(new ProcessStartInfo(program ?? RunningProgram.PathOf("QuaTD"), map is null ? [] : [map])
        {
            Environment = { [PlayerData.FolderVariable] = data.Path },
        });

    /// <summary>Gives the program real input. A twin in this process gets the same, only to tell where things are on the screen.</summary>
    private sealed class Table(RunningProgram game) : IDisposable
    {
        public Player Twin { get; } = Player.On(window: game.ClientArea.Size, dpi: game.Dpi);

        public void Click(string name) => Click(Twin[name].Centre);

        public void Click(Cell cell) => Click(Twin.PixelOf(cell));

        public void Type(params Keys[] keys)
        {
            Array.ForEach(keys, key => RealInput.Type(key));
            Twin.Press(keys);
        }

        public void AwaitIn(Cell cell, Color color, bool present = true) => Eventually.True(
            () =>
            {
                Rectangle area = Twin.Playing.Board.Camera.AreaOf(cell);
                area.Offset(game.ClientArea.Location);
                using Bitmap picture = RunningProgram.Capture(area);
                return picture.PixelsIn(new Rectangle(Point.Empty, area.Size)).Show(color) == present;
            },
            $"{color} in {cell} is {present}");

        public void Dispose() => Twin.Dispose();

        private void Click(Point client)
        {
            RealInput.Click(game.ClientArea.Location + (Size)client);
            Twin.Click(client);
        }
    }
}
