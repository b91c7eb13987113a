using System.IO.Pipes;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Tests;

public sealed class StartScreenTests : IDisposable
{
    private readonly Player _player = new();

    public void Dispose() => _player.Dispose();

    [Fact]
    public void The_chosen_map_and_difficulty_are_played()
    {
        _player.Click(Map.BuiltIn[2].Name, "Hard", "Play");

        Assert.Same(Map.BuiltIn[2], _player.Game.Map);
        Assert.Equal(Difficulty.Hard, _player.Game.Status.Difficulty);
    }

    [Fact]
    public void The_players_own_map_is_asked_for_and_played()
    {
        File.WriteAllText(_player.Folder["prés.txt"], Player.Field.Replace("Field", "Prés " + new string('W', 100), StringComparison.Ordinal));
        _player.Shell.MapFileWanted += () => _player.Shell.OpenMap(_player.Folder["prés.txt"]);

        _player.Click("Your own map");
        _player.Draw();
        _player.Click("Play");

        Assert.StartsWith("Prés W", _player.Game.Map.Name);
    }

    [Fact]
    public void The_map_and_the_level_above_Hard_are_remembered()
    {
        _player.Click(Map.BuiltIn[3].Name, "Expert");

        _player.Restart();
        _player.Click("Play");

        Assert.Equal((Map.BuiltIn[3], Difficulty.Expert), (_player.Game.Map, _player.Game.Status.Difficulty));
    }

    [Fact]
    public void Own_maps_are_remembered_read_afresh_and_forgotten_only_when_asked()
    {
        foreach (string name in new[] { "First", "Second" })
        {
            File.WriteAllText(_player.Folder[$"{name}.txt"], $"name: {name}\n\nS.E");
            _player.OpenMap($"{name}.txt");
        }
        _player.OpenMap("SECOND.TXT");
        File.WriteAllText(_player.Folder["Second.txt"], "name: Edited\n\nS.E");
        _player.Restart();
        _player.Click("Play");
        Assert.Equal("Edited", _player.Game.Map.Name);

        File.Delete(_player.Folder["Second.txt"]);
        _player.Restart();
        Assert.Contains("The last one cannot be read", _player.Texts);
        _player.Click("Your maps", "First.txt", "Play");
        Assert.Equal("First", _player.Game.Map.Name);
        Assert.Equal(2, _player.Shell.Settings.OwnMaps.Count);

        _player.Press(Keys.M, Keys.X, Keys.M, Keys.B);
        _player.Restart();
        Assert.Equal([_player.Folder["First.txt"]], _player.Shell.Settings.OwnMaps.Keys);
    }

    [Fact]
    public async Task An_own_map_on_a_drive_that_does_not_answer_holds_up_nothing_else()
    {
        string name = $"QuaTD-{Guid.NewGuid()}";
        await using NamedPipeServerStream slowFile = new(name, PipeDirection.Out);
        _player.Shell.Settings = _player.Shell.Settings.WithOwnMap($@"\\.\pipe\{name}", DateTimeOffset.Now);

        List<string> texts = await Task.Run(() => _player.Texts).WaitAsync(TimeSpan.FromSeconds(10), TestContext.Current.CancellationToken);
        Assert.Contains("Reading…", texts);
        _player.Shell.Handle(new Input(InputKind.Key, Keys.Enter));
        Assert.Null(_player.Shell.Playing);

        await slowFile.WaitForConnectionAsync(TestContext.Current.CancellationToken);
        slowFile.Write("name: Late\n\nS.E"u8);
        slowFile.Close();
        _player.Shell.Data.FinishWriting();

        Assert.Equal("Late", _player.Game.Map.Name);
    }

    [Fact]
    public void The_random_seed_that_shows_is_played_and_changes_from_game_to_game()
    {
        List<ulong> seeds = [];
        for (int game = 0; game < 3; game++)
        {
            List<string> shown = _player.Texts;
            _player.Click("Play", "Menu");
            seeds.Add(_player.Game.Status.Seed);
            Assert.Contains($"Seed {seeds[^1]}", shown.Intersect(_player.Texts));
            _player.Click("Start screen");
        }

        Assert.True(seeds.Distinct().Count() > 1);
    }

    [Fact]
    public void The_daily_seed_is_the_date_and_changes_at_midnight()
    {
        _player.Click("Daily", "Play");
        Assert.Equal(20310309UL, _player.Game.Status.Seed);

        _player.Time.Now += TimeSpan.FromMinutes(2);
        _player.Click("Menu", "Start screen", "Play");

        Assert.Equal(20310310UL, _player.Game.Status.Seed);
    }

    [Theory]
    [InlineData("0", 0UL, null)]
    [InlineData("00412\b7", 417UL, null)]
    [InlineData("\b4X", 4UL, "made of digits")]
    [InlineData("18446744073709551615", ulong.MaxValue, null)]
    [InlineData("18446744073709551616", 1844674407370955161UL, "largest seed")]
    public void A_typed_seed_is_played_and_a_wrong_key_is_explained(string typed, ulong seed, string? complaint)
    {
        _player.Press(Keys.S, Keys.Enter);
        Assert.Contains("Type some digits first.", _player.Texts);

        _player.Press([.. typed.Select(key => (Keys)key)]);
        Assert.True(complaint is null || _player.Texts.Any(text => text.Contains(complaint, StringComparison.Ordinal)));
        _player.Press(Keys.Enter, Keys.Enter);

        Assert.Equal(seed, _player.Game.Status.Seed);
    }

    [Fact]
    public void Old_scores_stay_visible_in_a_table_of_their_own()
    {
        _player.Folder.Fill("release-0.1.0");
        _player.Restart();
        _player.Click("Normal");
        Assert.Contains("99,950", _player.Texts);

        _player.Shell.Data.Record(Stored.Ending(1234) with { Scale = Rules.ScoreScale, Seed = 77, Retries = 2 });
        Assert.Superset(new HashSet<string> { "1,234", "Best 1,234", "Seed 77 · 2 retries" }, _player.Texts.ToHashSet());
        Assert.DoesNotContain("99,950", _player.Texts);

        _player.Click("Old scores");
        Assert.Contains("99,950", _player.Texts);
        Assert.DoesNotContain("1,234", _player.Texts);
    }

    [Theory]
    [InlineData("S...E\n..?..", "line 2")]
    [InlineData(null, "map.txt")]
    public void A_bad_or_missing_map_file_is_explained(string? text, string cause)
    {
        if (text is not null)
        {
            File.WriteAllText(_player.Folder["map.txt"], text);
        }

        _player.OpenMap("map.txt");

        Assert.Contains(cause, _player.Message, StringComparison.OrdinalIgnoreCase);
    }
}
