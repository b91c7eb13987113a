using QuaTD.Sound;
using static GameBench.Figures;

namespace GameBench;

/// <summary>The mixer, read in the 20 ms buffers that a device asks for. No device is opened.</summary>
internal static class SoundScenes
{
    public static void Mix()
    {
        Cue[] cues = Enum.GetValues<Cue>();
        double[] synthesis = [.. cues.Select(cue => Milliseconds(() => Synth.Render(cue)))];
        Print("Synthesising every sound; the slowest one", $"{synthesis.Sum():F0} ms; {synthesis.Max():F0} ms");

        float[] buffer = new float[2 * Synth.SampleRate / 50];
        foreach ((string name, Cue[] playing) in new[] { ("one voice", [Cue.Wave]), ($"all {Mixer.Voices} voices", cues) })
        {
            Mixer mixer = new(() => 1);
            double[] buffers = [.. Enumerable.Range(0, 500).Select(_ =>
            {
                Array.ForEach(playing, cue => mixer.Play(cue));
                return Milliseconds(() => mixer.Read(buffer));
            })];
            Print($"Mixing 20 ms of {name}", $"{buffers.Median():F3} ms");
        }
    }
}
