using NAudio.Dsp;

namespace QuaTD.Sound;

/// <summary>Makes each cue's samples from decaying tones and filtered noise.</summary>
internal static class Synth
{
    public const int SampleRate = 44_100;

    private const float C4 = 261.63f, E4 = 329.63f, G4 = 392, A4 = 440, C5 = 2 * C4, E5 = 2 * E4, G5 = 2 * G4, C6 = 4 * C4;

    public static float[] Render(Cue cue) => cue switch
    {
        Cue.Shot => Mix(Tone(520, 180, 0.06f, 0.16f), Noise(2400, 0.04f, 0.2f)),
        Cue.HeavyShot => Mix(Tone(150, 55, 0.18f, 0.36f), Noise(500, 0.12f, 0.5f)),
        Cue.ColdShot => Mix(Tone(1900, 2500, 0.13f, 0.08f), Tone(2850, 3700, 0.1f, 0.04f)),
        Cue.PiercingShot => Mix(Tone(1500, 220, 0.14f, 0.17f), Noise(6000, 0.06f, 0.2f)),
        Cue.AirShot => Mix(Tone(330, 700, 0.07f, 0.14f), Noise(1500, 0.07f, 0.25f)),
        Cue.Hit => Mix(Tone(260, 190, 0.035f, 0.1f), Noise(1200, 0.025f, 0.12f)),
        Cue.Blast => Mix(Tone(95, 40, 0.26f, 0.3f), Noise(700, 0.3f, 0.7f)),
        Cue.Kill => Mix(Tone(988, 988, 0.05f, 0.11f), Tone(1319, 1319, 0.14f, 0.11f, start: 0.045f)),
        Cue.Split => Mix(Tone(300, 620, 0.06f, 0.2f), Tone(400, 820, 0.06f, 0.18f, start: 0.05f), Tone(500, 1020, 0.06f, 0.16f, start: 0.1f)),
        Cue.Heal => Mix(Tone(E5, G5, 0.25f, 0.08f), Tone(G5, C6, 0.25f, 0.05f, start: 0.06f)),
        Cue.Build => Mix(Tone(210, 120, 0.1f, 0.45f, edge: 0.3f), Noise(1600, 0.05f, 0.4f)),
        Cue.Upgrade => Tune([C5, E5, G5], beat: 0.06f, ring: 0.22f, 0.24f),
        Cue.Sell => Tune([G5, C5], beat: 0.07f, ring: 0.18f, 0.24f),
        Cue.Leak => Mix(Tone(233, 165, 0.4f, 0.32f, edge: 0.8f), Tone(220, 156, 0.4f, 0.24f, edge: 0.8f)),
        Cue.Wave => Mix(Tone(G4 / 2, G4 / 2, 0.3f, 0.3f, edge: 0.7f), Tone(C4, C4, 0.7f, 0.34f, start: 0.18f, edge: 0.7f)),
        Cue.Win => Mix(Tune([G4, C5, E5, G5], beat: 0.14f, ring: 0.4f, 0.26f), Tune([C5, E5, G5, C6], beat: 0.01f, ring: 1.5f, 0.14f, start: 0.62f)),
        Cue.Loss => Mix(Tune([A4, E4, C4], beat: 0.28f, ring: 0.55f, 0.3f), Tone(A4 / 2, 207, 1.5f, 0.36f, start: 0.84f, edge: 0.5f)),
        _ => throw new ArgumentOutOfRangeException(nameof(cue)),
    };

    // The pitch glides from one frequency to another. The edge adds overtones.
    private static float[] Tone(float from, float to, float seconds, float level, float start = 0, float edge = 0)
    {
        double phase = 0;
        return Shape(start, seconds, level, progress =>
        {
            phase += Math.Tau * from * Math.Pow(to / from, progress) / SampleRate;
            return (float)(Math.Sin(phase) + (edge * ((Math.Sin(2 * phase) / 2) + (Math.Sin(3 * phase) / 3))));
        });
    }

    private static float[] Noise(float cutoff, float seconds, float level)
    {
        Random random = new((int)cutoff);
        BiQuadFilter filter = BiQuadFilter.LowPassFilter(SampleRate, cutoff, 0.8f);
        return Shape(0, seconds, level, _ => filter.Transform((2 * random.NextSingle()) - 1));
    }

    private static float[] Tune(float[] notes, float beat, float ring, float level, float start = 0) =>
        Mix([.. notes.Select((note, i) => Tone(note, note, ring, level, start + (i * beat), edge: 0.35f))]);

    // Every sound rises from nothing and falls to nothing, or it would click.
    private static float[] Shape(float start, float seconds, float level, Func<float, float> wave)
    {
        const float RiseSamples = 0.003f * SampleRate;
        int first = (int)(start * SampleRate), length = (int)(seconds * SampleRate);
        float[] samples = new float[first + length];
        for (int i = 0; i < length; i++)
        {
            float progress = (float)i / length;
            samples[first + i] = level * Math.Min(i / RiseSamples, 1) * (1 - progress) * (1 - progress) * wave(progress);
        }
        return samples;
    }

    private static float[] Mix(params float[][] parts)
    {
        float[] sum = new float[parts.Max(part => part.Length)];
        foreach (float[] part in parts)
        {
            for (int i = 0; i < part.Length; i++)
            {
                sum[i] += part[i];
            }
        }
        return sum;
    }
}
