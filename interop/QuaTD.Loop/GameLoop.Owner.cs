using System.ComponentModel;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

// Follows the owner's handle for the DLL, which alone judges whether it is hidden.
public sealed partial class GameLoop
{
    private Control? _owner;
    private OwnerWatch? _ownerWatch;

    /// <summary>
    /// The control that the loop draws for, with or without a handle yet. There is no
    /// <see cref="Render"/> while it is hidden or minimised, there are no frames while its form is closed,
    /// and disposing it disposes the loop.
    /// </summary>
    [Category(Category)]
    [Description("The control that the loop draws for. Render stops while it is hidden, and the loop ends with it.")]
    public Control? Owner
    {
        get => _owner;
        set
        {
            if (value is { IsDisposed: true })
            {
                throw new ObjectDisposedException(value.GetType().Name);
            }
            if (Native is not null)
            {
                CheckThread(value);
            }
            SetOwnerWindow(value is null ? 0 : OwnerWatch.WindowOf(value));
            if (_owner is not null)
            {
                _owner.Disposed -= OnOwnerDisposed;
            }
            _ownerWatch?.Dispose();
            _owner = value;
            _ownerWatch = value is null ? null : new OwnerWatch(value, SetOwnerWindow);
            if (_owner is not null)
            {
                _owner.Disposed += OnOwnerDisposed;
            }
        }
    }

    private static void CheckThread(Control? owner)
    {
        if (owner is { InvokeRequired: true })
        {
            throw new InvalidOperationException("A loop runs on its owner's thread, and must be started there.");
        }
    }

    private void SetOwnerWindow(ulong window)
    {
        Settings settings = _settings with { OwnerWindow = window };
        Native?.Configure(settings, nameof(Owner));
        _settings = settings;
    }

    private void OnOwnerDisposed(object? sender, EventArgs e) => Dispose();
}
