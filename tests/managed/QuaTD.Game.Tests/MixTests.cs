using QuaTD.Simulation;
using QuaTD.Sound;
using QuaTD.Storage;

namespace QuaTD.Tests;

/// <summary>The mix, rendered to a buffer. Samples alternate between left and right.</summary>
public sealed class MixTests
{
    private static readonly Cue[] Cues = Enum.GetValues<Cue>();

    private readonly Mixer _mixer = new(() => 1);

    [Fact]
    public void Every_cue_is_heard_has_a_sound_of_its_own_and_ends_without_a_click()
    {
        Assert.All(Cues, cue =>
        {
            _mixer.Play(cue);
            float[] mix = Render(_mixer, 3), clip = Synth.Render(cue);
            Assert.InRange(Peak(mix), 0.04, 0.6);
            Assert.Equal(0, Peak(Render(_mixer, 0.1)));
            Assert.InRange(Peak([clip[0], clip[^1]]), 0, 0.001);
        });
        Assert.Distinct(Cues.Select(cue => Synth.Render(cue).Sum(Math.Abs)));
    }

    [Fact]
    public void The_mix_is_the_same_in_buffers_of_any_size()
    {
        Mixer other = new(() => 1);
        _mixer.Play(Cue.Blast, 0.3f);
        other.Play(Cue.Blast, 0.3f);

        Assert.Equal(Render(_mixer, 0.4), Enumerable.Range(0, 20).SelectMany(_ => Render(other, 0.02)));
    }

    [Fact]
    public void The_din_of_battle_never_keeps_a_leak_from_being_heard_and_nothing_clips()
    {
        Mixer battleOnly = new(() => 1), fewVoices = new(() => 1);
        foreach (Cue cue in Cues.Where(cue => cue < Cue.Build))
        {
            _mixer.Play(cue);
            battleOnly.Play(cue);
        }
        Array.ForEach(Cues[..Mixer.BattleVoices], cue => fewVoices.Play(cue));
        _mixer.Play(Cue.Leak);

        float[] din = Render(battleOnly, 0.4);
        Assert.Equal(din, Render(fewVoices, 0.4));
        Assert.True(Loudness(Render(_mixer, 0.4)) > 1.2 * Loudness(din));
        for (int i = 0; i < 100; i++)
        {
            Array.ForEach(Cues, cue => _mixer.Play(cue, -1));
            Assert.InRange(Peak(Render(_mixer, 0.02)), 0, 1);
        }
    }

    [Fact]
    public void A_late_wave_at_8x_is_not_a_roar()
    {
        double normal = LoudnessOfBattle(speed: 1), fast = LoudnessOfBattle(speed: 8);

        Assert.InRange(normal, 0.01, 0.15);
        // Eight times the sounds would be 2.8 times as loud.
        Assert.InRange(fast, normal / 2, Math.Min(1.7 * normal, 0.15));
    }

    [Fact]
    public void A_game_is_heard_from_where_things_happen()
    {
        using Player player = Player.On();
        Mixer mixer = player.Shell.Sound.Mixer;

        player.Build(TowerKind.Gun, new Cell(0, 1));
        float[] built = Render(mixer, 1);
        Assert.True(Loudness([.. built.Where((_, i) => i % 2 == 0)]) > 2 * Loudness([.. built.Where((_, i) => i % 2 == 1)]));

        player.Press(Keys.N);
        Assert.True(Peak(Render(mixer, 1)) > 0);
        player.TickUntil(_ => !player.Game.Projectiles.IsEmpty);
        Assert.True(Peak(Render(mixer, 1)) > 0);
    }

    [Fact]
    public void The_volume_and_the_mute_work_at_once_and_are_remembered()
    {
        using Player player = new();
        player.Click("Options", "Louder");
        double loud = Loudness(Render(player.Shell.Sound.Mixer, 1));
        player.Press(Keys.OemMinus, Keys.OemMinus, Keys.OemMinus);
        Assert.InRange(Loudness(Render(player.Shell.Sound.Mixer, 1)), 0.25 * loud, 0.4 * loud);

        player.Press(Keys.Oemplus, Keys.Control | Keys.M);
        Assert.Equal(0, Peak(Render(player.Shell.Sound.Mixer, 1)));

        player.Restart();
        Assert.Equal((50, true), (player.Shell.Settings.Volume, player.Shell.Settings.Muted));
    }

    private static double LoudnessOfBattle(int speed)
    {
        using TempFolder folder = new();
        folder.Fill("release-0.1.0");
        using PlayerData data = folder.Open();
        using Game game = Game.Load(data.Autosaves.ReadAll().Last().Value!.Present);
        Settings loudest = new(Volume: 100);
        GameSound sound = new(() => loudest);
        game.AddPracticeCreeps(CreepKind.Normal, 60, health: 100_000);
        List<float> mix = [];
        for (int frame = 0; frame < 120; frame++)
        {
            game.Step(speed);
            foreach (GameEvent happened in game.TakeEvents())
            {
                sound.Play(happened, game.Map);
            }
            mix.AddRange(Render(sound.Mixer, 1.0 / 60));
        }
        return Loudness([.. mix]);
    }

    private static float[] Render(Mixer mixer, double seconds)
    {
        float[] samples = new float[2 * (int)Math.Round(seconds * Synth.SampleRate)];
        Assert.Equal(samples.Length, mixer.Read(samples));
        return samples;
    }

    private static double Peak(float[] samples) => samples.Max(Math.Abs);

    private static double Loudness(float[] samples) => Math.Sqrt(samples.Average(sample => sample * sample));
}
