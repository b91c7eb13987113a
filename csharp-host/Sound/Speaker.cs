using NAudio;
using NAudio.Wave;

namespace QuaTD.Sound;

/// <summary>
/// Plays a mixer from a thread of its own. The device is open only while there is something to hear, so a still game wakes no
/// thread and lets the computer sleep. With no device, or one that fails, sounds are dropped and a later one tries again.
/// </summary>
internal sealed class Speaker : IDisposable
{
    private readonly Mixer _mixer;
    private readonly Func<IWavePlayer> _openDevice;
    private readonly Timing _timing;
    private readonly ManualResetEventSlim _wanted = new(false, spinCount: 0);
    private readonly CancellationTokenSource _end = new();
    private readonly Thread _thread;

    public Speaker(Mixer mixer)
        : this(mixer, () => new WaveOut { BufferMilliseconds = 20, NumberOfBuffers = 4 }, new Timing(TimeSpan.FromSeconds(1), TimeSpan.FromSeconds(10)))
    {
    }

    public Speaker(Mixer mixer, Func<IWavePlayer> openDevice, Timing timing)
    {
        (_mixer, _openDevice, _timing) = (mixer, openDevice, timing);
        mixer.Started += _wanted.Set;
        _thread = new Thread(Run) { IsBackground = true, Name = "Sound" };
        _thread.Start();
    }

    public void Dispose()
    {
        _mixer.Started -= _wanted.Set;
        _end.Cancel();
        _wanted.Set();
        // A driver that hangs must not keep the game from ending.
        if (_thread.Join(TimeSpan.FromSeconds(1)))
        {
            _wanted.Dispose();
            _end.Dispose();
        }
    }

    private void Run()
    {
        for (_wanted.Wait(); !_end.IsCancellationRequested; _wanted.Wait())
        {
            if (!TryPlayUntilQuiet())
            {
                Pause();
                _wanted.Reset();
                _mixer.Clear();
            }
            // The reset may have swallowed the signal from Dispose.
            if (_end.IsCancellationRequested)
            {
                return;
            }
        }
    }

    private bool TryPlayUntilQuiet()
    {
        try
        {
            using IWavePlayer device = _openDevice();
            device.Init(_mixer.ToWaveProvider16());
            device.Play();
            Mixer.PrepareCues();
            for (TimeSpan quiet = TimeSpan.Zero; quiet < _timing.OpenWhileQuiet; quiet = _wanted.IsSet ? TimeSpan.Zero : quiet + _timing.BetweenChecks)
            {
                long position = _mixer.Position;
                _wanted.Reset();
                // A device that is unplugged stops with an error, or just stops asking for samples.
                if (!Pause() || device.PlaybackState != PlaybackState.Playing || _mixer.Position == position)
                {
                    return false;
                }
            }
            return true;
        }
        catch (MmException)
        {
            return false;
        }
    }

    // Returns false at the end.
    private bool Pause() => !_end.Token.WaitHandle.WaitOne(_timing.BetweenChecks);

    /// <summary>How often the device is checked or tried again, and how long it stays open after the last sound began.</summary>
    internal sealed record Timing(TimeSpan BetweenChecks, TimeSpan OpenWhileQuiet);
}
