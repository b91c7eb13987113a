using QuaTD.Storage;

namespace QuaTD;

/// <summary>Keeps a form's place, and whether it fills the screen, in step with the settings.</summary>
internal sealed class WindowPlacer
{
    private static readonly Size PreferredClientSize = new(1280, 720);

    private readonly Form _form;
    private readonly PlayerData _data;
    private WindowPlace? _stored;
    private WindowPlace? _placed;
    private bool _isFullScreen;
    private bool _isMaximized;

    public WindowPlacer(Form form, PlayerData data)
    {
        (_form, _data) = (form, data);
        // The size comes later, once the window is on its monitor and knows that monitor's DPI.
        form.StartPosition = FormStartPosition.Manual;
        form.Bounds = data.Settings.Window is { } place ? Fit(BoundsOf(place), WorkingAreas) : Centre(form.Size, Screen.FromPoint(Control.MousePosition));
        form.Load += (_, _) =>
        {
            Place(data.Settings.Window);
            Follow();
        };
        form.Resize += (_, _) => _isMaximized = _isFullScreen || form.WindowState == FormWindowState.Minimized ? _isMaximized : form.WindowState == FormWindowState.Maximized;
        form.ResizeEnd += (_, _) => Remember();
    }

    private static Rectangle[] WorkingAreas => [.. Screen.AllScreens.OrderByDescending(screen => screen.Primary).Select(screen => screen.WorkingArea)];

    private WindowPlace Present
    {
        get
        {
            Rectangle bounds = _form.WindowState switch
            {
                FormWindowState.Normal => _form.Bounds,
                // It may have been moved to another monitor while it was maximised.
                FormWindowState.Maximized => Fit(_form.RestoreBounds, [Screen.FromControl(_form).WorkingArea]),
                _ => _form.RestoreBounds,
            };
            return new(bounds.X, bounds.Y, bounds.Width, bounds.Height, _isMaximized);
        }
    }

    /// <summary>Bounds that are not wholly on the desktop, as after a monitor was unplugged, move onto the monitor that has most of them.</summary>
    public static Rectangle Fit(Rectangle bounds, Rectangle[] workingAreas)
    {
        // A window's frame is invisible, and lies outside the desktop when the window is snapped to an edge.
        Rectangle seen = Rectangle.Inflate(bounds, -16, -16);
        long Shared(Rectangle area) => AreaOf(Rectangle.Intersect(area, seen));
        if (seen is { Width: > 0, Height: > 0 } && workingAreas.Sum(Shared) == AreaOf(seen))
        {
            return bounds;
        }
        Rectangle home = workingAreas.MaxBy(Shared);
        Size size = new(Math.Clamp(bounds.Width, 0, home.Width), Math.Clamp(bounds.Height, 0, home.Height));
        return new Rectangle(new Point(Math.Clamp(bounds.X, home.Left, home.Right - size.Width), Math.Clamp(bounds.Y, home.Top, home.Bottom - size.Height)), size);
    }

    /// <summary>Applies what has changed in the settings: by the player's choice, or because their file was busy at the start.</summary>
    public void Follow()
    {
        if (_placed is null)
        {
            return;
        }
        if (!_isFullScreen && _data.Settings.Window != _stored)
        {
            Place(_data.Settings.Window);
        }
        if (_data.Settings.FullScreen != _isFullScreen)
        {
            ToggleFullScreen();
        }
    }

    /// <summary>Stores the place, if the player has changed it.</summary>
    public void Remember()
    {
        if (!_isFullScreen && _placed is not null && Present != _placed)
        {
            _placed = _stored = Present;
            _data.Settings = _data.Settings with { Window = _stored };
        }
    }

    private static long AreaOf(Rectangle area) => (long)area.Width * area.Height;

    private static Rectangle BoundsOf(WindowPlace place) => new(place.X, place.Y, place.Width, place.Height);

    private static Rectangle Centre(Size size, Screen screen) =>
        Fit(new Rectangle(screen.WorkingArea.Location + ((screen.WorkingArea.Size - size) / 2), size), [screen.WorkingArea]);

    private void Place(WindowPlace? place)
    {
        SetState(FormWindowState.Normal);
        _form.Bounds = place is null
            ? Centre(_form.LogicalToDeviceUnits(PreferredClientSize) + _form.Size - _form.ClientSize, Screen.FromControl(_form))
            : Fit(BoundsOf(place), WorkingAreas);
        _isMaximized = place?.Maximized == true;
        (_stored, _placed) = (place, Present);
        SetState(_isMaximized ? FormWindowState.Maximized : FormWindowState.Normal);
    }

    // Setting even the same state shows a form that is loading, before it has its size.
    private void SetState(FormWindowState state)
    {
        if (_form.WindowState != state)
        {
            _form.WindowState = state;
        }
    }

    private void ToggleFullScreen()
    {
        Remember();
        bool entering = !_isFullScreen;
        _isFullScreen = true;
        // A window covers the taskbar only if it is maximised after it has lost its border.
        SetState(FormWindowState.Normal);
        _form.FormBorderStyle = entering ? FormBorderStyle.None : FormBorderStyle.Sizable;
        if (!entering)
        {
            _form.Bounds = Fit(BoundsOf(_placed!), WorkingAreas);
        }
        SetState(entering || _isMaximized ? FormWindowState.Maximized : FormWindowState.Normal);
        _isFullScreen = entering;
    }
}
