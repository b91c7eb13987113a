using System.ComponentModel;
using System.Runtime.CompilerServices;
using Microsoft.Win32.SafeHandles;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

// The settings, which the DLL checks. A value out of range throws ArgumentOutOfRangeException.
public sealed partial class GameLoop
{
    private Settings _settings = Settings.Default;
    private WaitHandle? _pacingHandle;
    private SafeWaitHandle? _heldHandle;
    private bool _belongsToView;
    private bool _frameRateWasSet;
    private bool? _chosenSync;

    /// <summary>
    /// Frames a second: 0.1 to 1000, or <see cref="double.PositiveInfinity"/> for uncapped. After a change, the next frame comes
    /// one new period after the last. A steady rate of 5 or more locks to the <see cref="Owner"/>'s monitor if it is within 0.125%
    /// of that monitor's rate, or of a half, a third and so on, unless the <see cref="Precision"/> is exact.
    /// </summary>
    [Category(Category)]
    [RefreshProperties(RefreshProperties.Repaint)]
    [TypeConverter(typeof(RateConverter))]
    [Description("Frames a second: 0.1 to 1000, or Infinity for uncapped.")]
    public double FrameRate
    {
        get => _settings.FrameRate;
        set
        {
            Apply(_settings with { FrameRate = value, SyncToDisplay = _chosenSync == true ? 1 : 0 });
            _frameRateWasSet = true;
        }
    }

    /// <summary>Fixed steps in a second of game time: 0.1 to 10000. Zero gives one update a frame, with the measured delta.</summary>
    [Category(Category)]
    [DefaultValue(60.0)]
    [Description("Fixed steps a second. 0 gives one update a frame, with the measured delta.")]
    public double UpdateRate
    {
        get => _settings.UpdateRate;
        set => Apply(_settings with { UpdateRate = value });
    }

    /// <summary>Caps the frame rate while another application is active, without losing game time. Infinity is no cap.</summary>
    [Category(Category)]
    [DefaultValue(double.PositiveInfinity)]
    [TypeConverter(typeof(RateConverter))]
    [Description("Caps the frame rate while another application is active. Infinity is no cap.")]
    public double BackgroundFrameRate
    {
        get => _settings.BackgroundFrameRate;
        set => Apply(_settings with { BackgroundFrameRate = value });
    }

    /// <summary>How much CPU the loop may spend on being punctual.</summary>
    [Category(Category)]
    [DefaultValue(LoopPrecision.Balanced)]
    [Description("How much CPU the loop may spend on being punctual.")]
    public LoopPrecision Precision
    {
        get => _settings.Precision;
        set => Apply(_settings with { Precision = value });
    }

    /// <summary>Whether updates run just before a render, or straight after the previous one.</summary>
    [Category(Category)]
    [DefaultValue(UpdateOrder.BeforeRender)]
    [Description("Whether updates run just before a render, or straight after the previous one.")]
    public UpdateOrder UpdateOrder
    {
        get => _settings.UpdateOrder;
        set => Apply(_settings with { UpdateOrder = value });
    }

    /// <summary>The longest delay, beyond the planned period, that updates make up: zero to an hour. The rest is lost.</summary>
    [Category(Category)]
    [DefaultValue(typeof(TimeSpan), "00:00:00.250")]
    [Description("The longest delay, beyond the planned period, that updates make up: zero to an hour. The rest is lost.")]
    public TimeSpan MaxCatchUp
    {
        get => Nanoseconds.ToTimeSpan(_settings.MaxCatchUp);
        set => Apply(_settings with { MaxCatchUp = Nanoseconds.From(value) });
    }

    /// <summary>Game seconds in a real second: 0 to 1000. It changes the number of fixed steps, never their size.</summary>
    [Category(Category)]
    [DefaultValue(1.0)]
    [Description("Game seconds in a real second: 0 to 1000. It changes the number of fixed steps, never their size.")]
    public double TimeScale
    {
        get => _settings.TimeScale;
        set => Apply(_settings with { TimeScale = value });
    }

    /// <summary>Stops <see cref="Update"/>, but not <see cref="Render"/>.</summary>
    [Category(Category)]
    [DefaultValue(false)]
    [Description("Stops Update, but not Render.")]
    public bool Paused
    {
        get => _settings.Paused != 0;
        set => Apply(_settings with { Paused = value ? 1 : 0 });
    }

    /// <summary>Runs frames only after <see cref="RequestFrame"/>, and costs nothing in between.</summary>
    [Category(Category)]
    [DefaultValue(false)]
    [Description("Runs frames only after RequestFrame, and costs nothing in between.")]
    public bool OnDemand
    {
        get => _settings.OnDemand != 0;
        set => Apply(_settings with { OnDemand = value ? 1 : 0 });
    }

    /// <summary>
    /// Runs a frame at every refresh of the owner's monitor, with <see cref="FrameRate"/> as the fallback. It is off
    /// by default, except in a <see cref="GameView"/> whose <see cref="FrameRate"/> was never set.
    /// </summary>
    [Category(Category)]
    [Description("Runs a frame at every refresh of the owner's monitor, with FrameRate as the fallback.")]
    public bool SyncToDisplay
    {
        get => _settings.SyncToDisplay != 0;
        set
        {
            Apply(_settings with { SyncToDisplay = value ? 1 : 0 });
            _chosenSync = value;
        }
    }

    /// <summary>
    /// Runs one frame for each signal of a semaphore, an auto-reset event or a swap chain's frame-latency object,
    /// whatever the rates and the display. Null for none. The loop keeps the handle open while it uses it.
    /// </summary>
    /// <exception cref="ArgumentException">The handle is a mutex, which the loop could never release.</exception>
    /// <exception cref="ObjectDisposedException">The handle is closed.</exception>
    [Browsable(false)]
    [DesignerSerializationVisibility(DesignerSerializationVisibility.Hidden)]
    public WaitHandle? PacingHandle
    {
        get => _pacingHandle;
        set
        {
            if (value is Mutex)
            {
                throw new ArgumentException("A mutex cannot pace a loop. Use a semaphore or an auto-reset event.", nameof(PacingHandle));
            }
            SafeWaitHandle? handle = value?.SafeWaitHandle;
            if (handle is { IsInvalid: true })
            {
                throw new ObjectDisposedException(value!.GetType().Name);
            }
            bool held = false;
            handle?.DangerousAddRef(ref held);
            try
            {
                Apply(_settings with { PacingHandle = (ulong)(handle?.DangerousGetHandle().ToInt64() ?? 0) });
                (_pacingHandle, _heldHandle, handle) = (value, handle, _heldHandle);
            }
            finally
            {
                // The previous handle, or the new one if it was refused.
                handle?.DangerousRelease();
            }
        }
    }

    private bool SyncsByDefault => _belongsToView && !_frameRateWasSet;

    // The designer finds these four by their names. In a view, even a rate of 60 says something.
    private bool ShouldSerializeFrameRate() => FrameRate != Settings.Default.FrameRate || (_belongsToView && _frameRateWasSet);

    private void ResetFrameRate()
    {
        _frameRateWasSet = false;
        Apply(_settings with { FrameRate = Settings.Default.FrameRate, SyncToDisplay = _chosenSync ?? SyncsByDefault ? 1 : 0 });
    }

    private bool ShouldSerializeSyncToDisplay() => SyncToDisplay != SyncsByDefault;

    private void ResetSyncToDisplay()
    {
        SyncToDisplay = SyncsByDefault;
        _chosenSync = null;
    }

    private void Apply(Settings settings, [CallerMemberName] string property = "")
    {
        if (Native is { } native)
        {
            native.Configure(settings, property);
        }
        else if (IsInDesigner)
        {
            DesignTimeLimits.Check(settings, property);
        }
        else
        {
            Library.EnsureLoaded();
            Imports.gl_loop_check_settings(settings).ThrowIfFailed(property);
        }
        _settings = settings;
    }
}
