using System.ComponentModel;
using System.ComponentModel.Design;

namespace QuaTD.Loop;

// What lets a loop be used from the designer alone.
public sealed partial class GameLoop
{
    private IComponentChangeService? _changes;
    private bool _enabledInDesigner;

    /// <summary>
    /// Setting it calls <see cref="Start"/> or <see cref="Stop"/>, as with a timer. A <see cref="GameView"/>'s loop
    /// is enabled from the first, and runs once the view has a handle.
    /// </summary>
    [Category(Category)]
    [Description("Whether the loop runs when the program does.")]
    public bool Enabled
    {
        get => !_disposed && (IsRunning || _enabledInDesigner || (_belongsToView && !_wasStartedOrStopped));
        set
        {
            if (value)
            {
                Start();
            }
            else
            {
                Stop();
            }
        }
    }

    /// <inheritdoc/>
    public override ISite? Site
    {
        get => base.Site;
        set
        {
            if (_changes is not null)
            {
                _changes.ComponentRemoving -= OnComponentRemoving;
            }
            base.Site = value;
            _changes = DesignMode ? GetService(typeof(IComponentChangeService)) as IComponentChangeService : null;
            if (_changes is not null)
            {
                _changes.ComponentRemoving += OnComponentRemoving;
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

    // Deleting a control disposes it, which would take the loop off the form. Through the descriptor, it can be undone.
    private void OnComponentRemoving(object? sender, ComponentEventArgs e)
    {
        if (e.Component == _owner)
        {
            TypeDescriptor.GetProperties(this)[nameof(Owner)]!.SetValue(this, null);
        }
    }

    // The designer finds the rest by their names.
    private bool ShouldSerializeOwner() => _owner is not null && !_belongsToView;

    private void ResetOwner() => Owner = null;

    private bool ShouldSerializeEnabled() => Enabled != _belongsToView;

    private void ResetEnabled() => Enabled = _belongsToView;
}
