using NAudio.Wave;

namespace QuaTD.Sound;

/// <summary>
/// Mixes a few voices into stereo. The UI thread starts cues, which allocates nothing; the device's thread reads the mix,
/// and synthesises any cue that is not ready yet. The gain is 0 to 1, and both threads ask for it.
/// </summary>
internal sealed class Mixer(Func<float> gain) : ISampleProvider
{
    public const int Voices = 10;
    public const int BattleVoices = 5;

    private static readonly Lazy<float[]>[] Clips = [.. Enum.GetValues<Cue>().Select(cue => new Lazy<float[]>(() => Synth.Render(cue)))];

    // Two threads share these. The device's thread mixes a copy, so that the UI thread never waits for it.
    private readonly Lock _gate = new();
    private readonly Voice[] _voices = new Voice[Voices];
    private readonly long[] _allowedFrom = new long[Clips.Length];
    private readonly Random _random = new(1);
    private long _position;

    /// <summary>Raised by <see cref="Play"/> when there is something to hear.</summary>
    public event Action? Started;

    public WaveFormat WaveFormat { get; } = WaveFormat.CreateIeeeFloatWaveFormat(Synth.SampleRate, 2);

    /// <summary>How many samples of each channel have been read.</summary>
    public long Position => Volatile.Read(ref _position);

    /// <summary>Synthesises every cue ahead of its use. The longest takes nearly as long as the device's buffers last.</summary>
    public static void PrepareCues() => Array.ForEach(Clips, clip => _ = clip.Value);

    /// <summary>Starts a cue, unless it has only just played, or is a battle sound and all of their voices are taken. The pan is from -1, left, to 1.</summary>
    public void Play(Cue cue, float pan = 0)
    {
        if (gain() > 0 && TryStart(cue, pan))
        {
            Started?.Invoke();
        }
    }

    /// <summary>Drops what has not been heard, so that it does not come late.</summary>
    public void Clear()
    {
        lock (_gate)
        {
            Array.Clear(_voices);
            Array.Clear(_allowedFrom);
        }
    }

    public int Read(Span<float> buffer)
    {
        int frames = buffer.Length / 2;
        Span<Voice> voices = stackalloc Voice[Voices];
        long from;
        lock (_gate)
        {
            _voices.CopyTo(voices);
            from = _position;
            _position += frames;
        }
        buffer.Clear();
        for (int i = 0; i < Voices; i++)
        {
            if (voices[i].IsOn && !Add(voices[i], from, buffer))
            {
                End(i, voices[i]);
            }
        }
        float level = gain();
        foreach (ref float sample in buffer)
        {
            // However many voices peak together, the mix bends and never clips.
            sample = level * MathF.Tanh(sample);
        }
        return buffer.Length;
    }

    // The least time between two of a cue. It is real time, so a game at 8× is no denser than a busy one at 1×.
    private static float SecondsBetween(Cue cue) => cue switch
    {
        Cue.Hit or Cue.Kill => 0.14f,
        Cue.Blast or Cue.HeavyShot or Cue.Split => 0.22f,
        Cue.Heal or Cue.Wave => 0.8f,
        Cue.Leak => 0.3f,
        Cue.Build or Cue.Upgrade or Cue.Sell => 0.05f,
        _ => 0.11f,
    };

    // Returns whether any of the voice is left.
    private static bool Add(Voice voice, long from, Span<float> buffer)
    {
        float[] clip = Clips[(int)voice.Cue].Value;
        (float right, float left) = MathF.SinCos((voice.Pan + 1) * MathF.PI / 4);
        for (int frame = 0; frame < buffer.Length / 2; frame++)
        {
            double at = (from + frame - voice.Start) * (double)voice.Pitch;
            int index = (int)at;
            if (index + 1 >= clip.Length)
            {
                return false;
            }
            float sample = float.Lerp(clip[index], clip[index + 1], (float)(at - index));
            buffer[2 * frame] += left * sample;
            buffer[(2 * frame) + 1] += right * sample;
        }
        return true;
    }

    private bool TryStart(Cue cue, float pan)
    {
        bool isBattle = cue < Cue.Build;
        lock (_gate)
        {
            if (_position < _allowedFrom[(int)cue] || FindVoice(isBattle) is not { } free)
            {
                return false;
            }
            _allowedFrom[(int)cue] = _position + (long)(SecondsBetween(cue) * Synth.SampleRate);
            // Shots that all had one pitch would drone.
            _voices[free] = new Voice(true, cue, _position, pan, isBattle ? 0.93f + (0.14f * _random.NextSingle()) : 1);
            return true;
        }
    }

    // The battle has its own few voices. Any other cue is always heard, at worst in place of the oldest of its sort.
    private int? FindVoice(bool isBattle)
    {
        int oldest = BattleVoices;
        for (int i = isBattle ? 0 : BattleVoices; i < (isBattle ? BattleVoices : Voices); i++)
        {
            if (!_voices[i].IsOn)
            {
                return i;
            }
            oldest = _voices[i].Start < _voices[oldest].Start ? i : oldest;
        }
        return isBattle ? null : oldest;
    }

    private void End(int index, Voice ended)
    {
        lock (_gate)
        {
            _voices[index] = _voices[index] == ended ? default : _voices[index];
        }
    }

    private readonly record struct Voice(bool IsOn, Cue Cue, long Start, float Pan, float Pitch);
}
