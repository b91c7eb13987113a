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
    [DefaultValue(null)]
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

    // A GameView's loop has no site of its own, and nor has a view inside a user control.
    private bool IsInDesigner
    {
        get
        {
            for (Control? control = _owner; control is not null; control = control.Parent)
            {
                if (control.Site is { DesignMode: true })
                {
                    return true;
                }
            }
            // While a constructor runs nothing has a site. The designer for .NET Framework then says so
            // through the licence context, and the one for .NET only through its process's name.
            return DesignMode || LicenseManager.UsageMode == LicenseUsageMode.Designtime
                || AppDomain.CurrentDomain.FriendlyName == "DesignToolsServer";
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
