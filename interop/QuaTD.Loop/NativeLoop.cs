using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>Owns a gl_loop and receives its callbacks. It keeps its <see cref="GameLoop"/> alive.</summary>
internal sealed unsafe class NativeLoop : IDisposable
{
    private static readonly Imports.FrameCallback s_update = (user, frame) => From(user).Raise(*frame, render: false);
    private static readonly Imports.FrameCallback s_render = (user, frame) => From(user).Raise(*frame, render: true);
    private static readonly IntPtr s_updatePointer = Marshal.GetFunctionPointerForDelegate(s_update);
    private static readonly IntPtr s_renderPointer = Marshal.GetFunctionPointerForDelegate(s_render);

    private readonly GameLoop _loop;
    private readonly LoopThread _thread = LoopThread.Current;
    private GCHandle _self;
    private bool _advancing;
    private ExceptionDispatchInfo? _advanceFailure;

    public NativeLoop(GameLoop loop, Settings settings)
    {
        Library.EnsureLoaded();
        _loop = loop;
        Imports.gl_loop_create(settings, out ulong handle).ThrowIfFailed();
        Handle = handle;
        _self = GCHandle.Alloc(this);
        _thread.Add(this);
        AppDomain.CurrentDomain.DomainUnload += OnDomainUnload;
        Configure(settings, null);
    }

    public ulong Handle { get; }

    public bool IsDisposed => !_self.IsAllocated;

    public void Configure(Settings settings, string? argument)
    {
        settings.Update = s_updatePointer;
        settings.Render = s_renderPointer;
        settings.User = GCHandle.ToIntPtr(_self);
        Imports.gl_loop_set_settings(Handle, settings).ThrowIfFailed(argument);
    }

    /// <summary>A handler's exception goes to the caller, who has no pump to report it.</summary>
    public void Advance(TimeSpan duration)
    {
        bool outer = _advancing;
        _advancing = true;
        Status status = Imports.gl_loop_advance(Handle, Nanoseconds.From(duration));
        _advancing = outer;
        status.ThrowIfFailed(nameof(duration));
        (ExceptionDispatchInfo? failure, _advanceFailure) = (_advanceFailure, null);
        failure?.Throw();
    }

    public void Dispose()
    {
        // The handle is invalid already if the loop was abandoned.
        if (Imports.gl_loop_destroy(Handle) is var status and not Status.InvalidHandle)
        {
            status.ThrowIfFailed();
        }
        AppDomain.CurrentDomain.DomainUnload -= OnDomainUnload;
        _self.Free();
        _thread.Remove(this);
    }

    /// <summary>.NET Framework calls this on any thread, and then removes the code that the callbacks point to.</summary>
    internal void OnDomainUnload(object? sender, EventArgs e)
    {
        _ = Imports.gl_loop_abandon(Handle);
        // The unloading would abort a handler in the middle, through the DLL's frames.
        SpinWait.SpinUntil(() => !_loop.IsRaising, TimeSpan.FromSeconds(1));
    }

    private static NativeLoop From(IntPtr user) => (NativeLoop)GCHandle.FromIntPtr(user).Target!;

    private int Raise(FrameTime time, bool render)
    {
        try
        {
            _loop.Raise(time, render);
            return 0;
        }
        catch (Exception exception)
        {
            if (_advancing)
            {
                _advanceFailure = ExceptionDispatchInfo.Capture(exception);
            }
            else
            {
                _thread.Report(exception);
            }
            return 1;
        }
    }
}
