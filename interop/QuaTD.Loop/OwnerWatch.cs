using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>
/// Says which window a control has: its handle, one that is still to come, or none because its form is closed. It
/// watches the control's ancestors too, since a control on a hidden tab page has no handle to lose.
/// </summary>
internal sealed class OwnerWatch : IDisposable
{
    private readonly Control _owner;
    private readonly Action<ulong> _changed;
    private readonly List<Control> _watched = [];
    private bool _closed;

    public OwnerWatch(Control owner, Action<ulong> changed)
    {
        _owner = owner;
        _changed = changed;
        Watch();
    }

    public static ulong WindowOf(Control control) => control.IsHandleCreated ? Imports.ToWindow(control.Handle) : Imports.WindowPending;

    public void Dispose()
    {
        foreach (Control control in _watched)
        {
            control.HandleCreated -= OnHandleCreated;
            control.HandleDestroyed -= OnHandleDestroyed;
            control.ParentChanged -= OnParentChanged;
        }
        _watched.Clear();
    }

    private void Watch()
    {
        for (Control? control = _owner; control is not null; control = control.Parent)
        {
            _watched.Add(control);
            control.HandleCreated += OnHandleCreated;
            control.HandleDestroyed += OnHandleDestroyed;
            control.ParentChanged += OnParentChanged;
        }
    }

    private void OnHandleCreated(object? sender, EventArgs e)
    {
        _closed = false;
        Report(WindowOf(_owner));
    }

    private void OnHandleDestroyed(object? sender, EventArgs e)
    {
        _closed = !_watched.Exists(control => control.RecreatingHandle);
        Report(sender == _owner ? Imports.WindowPending : WindowOf(_owner));
    }

    private void OnParentChanged(object? sender, EventArgs e)
    {
        if (_watched.Count > 0)
        {
            Dispose();
            Watch();
            _closed &= !_watched.Exists(control => control.IsHandleCreated);
            Report(WindowOf(_owner));
        }
    }

    // An event that was already being raised can still arrive after Dispose.
    private void Report(ulong window)
    {
        if (_watched.Count > 0)
        {
            _changed(_closed ? Imports.WindowClosed : window);
        }
    }
}
