using System.Collections.Concurrent;
using NAudio;
using NAudio.Wave;
using QuaTD.Sound;
using Cue = QuaTD.Sound.Cue;

namespace QuaTD.Tests;

public sealed class SpeakerTests : IDisposable
{
    private readonly Mixer _mixer = new(() => 1);
    private readonly ConcurrentQueue<Device> _opened = [];
    private readonly Speaker _speaker;
    private volatile Fault _fault;

    public SpeakerTests() => _speaker = new Speaker(_mixer, Open, new(TimeSpan.FromMilliseconds(20), TimeSpan.FromMilliseconds(200)));

    public enum Fault
    {
        None,
        NoDevice,
        Stops,
        Stalls,
    }

    public void Dispose() => _speaker.Dispose();

    [Fact]
    public void The_device_is_opened_off_the_calling_thread_and_only_while_there_is_something_to_hear()
    {
        Thread.Sleep(100);
        Assert.Empty(_opened);

        _mixer.Play(Cue.Build);

        Eventually.True(() => _opened.Any(device => device is { HasSounded: true, IsClosed: true }));
        Assert.NotEqual(Environment.CurrentManagedThreadId, Assert.Single(_opened).OpenedOn);
    }

    [Theory]
    [InlineData(Fault.NoDevice)]
    [InlineData(Fault.Stops)]
    [InlineData(Fault.Stalls)]
    public void A_device_that_is_missing_or_unplugged_is_let_go_and_sound_returns_with_the_next(Fault fault)
    {
        _fault = fault;
        PlayUntil(() => _opened.Count(device => device.IsClosed) >= 2);

        _fault = Fault.None;

        PlayUntil(() => _opened.Any(device => device.HasSounded));
    }

    private void PlayUntil(Func<bool> condition) => Eventually.True(() =>
    {
        _mixer.Play(Cue.Build);
        return condition();
    });

    private Device Open()
    {
        Device device = new(_fault);
        _opened.Enqueue(device);
        return device;
    }

    /// <summary>A sound card that fails as asked. It takes a buffer whenever it is looked at, so no timing matters.</summary>
    private sealed class Device(Fault fault) : IWavePlayer
    {
        private IWaveProvider? _source;

        public event EventHandler<StoppedEventArgs>? PlaybackStopped
        {
            add { }
            remove { }
        }

        public int OpenedOn { get; } = Environment.CurrentManagedThreadId;

        public bool HasSounded { get; private set; }

        public bool IsClosed { get; private set; }

        public float Volume { get; set; }

        public WaveFormat OutputWaveFormat => _source!.WaveFormat;

        public PlaybackState PlaybackState
        {
            get
            {
                if (fault == Fault.None)
                {
                    byte[] buffer = new byte[4096];
                    _source!.Read(buffer);
                    HasSounded |= buffer.Any(part => part != 0);
                }
                return fault == Fault.Stops ? PlaybackState.Stopped : PlaybackState.Playing;
            }
        }

        public void Init(IWaveProvider waveProvider) => _source = fault == Fault.NoDevice ? throw new MmException(MmResult.BadDeviceId, "waveOutOpen") : waveProvider;

        public void Play()
        {
        }

        public void Pause() => throw new NotSupportedException();

        public void Stop() => throw new NotSupportedException();

        public void Dispose()
        {
            IsClosed = true;
            if (fault == Fault.Stalls)
            {
                throw new MmException(MmResult.NoDriver, "waveOutReset");
            }
        }
    }
}
