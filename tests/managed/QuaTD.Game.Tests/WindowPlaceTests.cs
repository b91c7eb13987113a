using System.Runtime.InteropServices;
using QuaTD.Storage;

namespace QuaTD.Tests;

public sealed class WindowPlaceTests
{
    private static readonly Rectangle[] TwoMonitors = [new(0, 0, 1920, 1040), new(-1280, 0, 1280, 1024)];

    [Theory]
    [InlineData(100, 50, 900, 600, 100, 50, 900, 600)]
    [InlineData(-400, 50, 900, 600, -400, 50, 900, 600)]
    [InlineData(-1287, 0, 654, 1031, -1287, 0, 654, 1031)]
    [InlineData(2500, 300, 900, 600, 1020, 300, 900, 600)]
    [InlineData(-1500, -200, 900, 600, -1280, 0, 900, 600)]
    [InlineData(0, 0, 3840, 2100, 0, 0, 1920, 1040)]
    [InlineData(100_000, -100_000, 100_000, 0, 0, 0, 1920, 0)]
    public void A_place_is_kept_if_it_is_on_the_desktop_and_is_brought_onto_it_if_not(int x, int y, int width, int height, int newX, int newY, int newWidth, int newHeight) =>
        Assert.Equal(new Rectangle(newX, newY, newWidth, newHeight), WindowPlacer.Fit(new Rectangle(x, y, width, height), TwoMonitors));

    [Theory]
    [InlineData(FormWindowState.Normal)]
    [InlineData(FormWindowState.Maximized)]
    [InlineData(FormWindowState.Minimized)]
    public void The_window_opens_where_it_was_closed_but_never_minimised(FormWindowState state)
    {
        Rectangle moved = new(60, 70, 800, 560);
        Settings stored;
        using (OpenWindow open = new(null))
        {
            open.Do(() => open.Window.Bounds = moved);
            open.Do(() => open.Window.WindowState = state);
            open.Window.BeginInvoke(open.Window.Close);
            Eventually.True(() => open.IsClosed);
            stored = open.Shell.Settings;
        }

        using OpenWindow again = new(null, stored);

        again.Until(() => again.Window.WindowState == (state == FormWindowState.Maximized ? state : FormWindowState.Normal));
        again.Do(() => again.Window.WindowState = FormWindowState.Normal);
        again.Until(() => again.Window.Bounds == moved);
    }

    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public void F11_fills_the_screen_and_Alt_Enter_returns_to_the_window_as_it_was(bool maximized)
    {
        WindowPlace place = new(60, 70, 800, 560, maximized);
        using OpenWindow open = new OpenWindow(null, new Settings(Window: place)).Activated();

        RealInput.Type(Keys.F11);
        open.Until(() => FillsTheScreen(open));
        RealInput.Type(Keys.Menu, Keys.Enter);

        open.Until(() => open.Window.FormBorderStyle == FormBorderStyle.Sizable && open.Window.WindowState == (maximized ? FormWindowState.Maximized : FormWindowState.Normal));
        Assert.Equal(new Settings(Window: place), open.Shell.Settings);
        Assert.Null(open.Shell.Playing);
        open.Do(() => open.Window.WindowState = FormWindowState.Normal);
        open.Until(() => open.Window.Bounds == new Rectangle(60, 70, 800, 560));
    }

    [Fact]
    public void Full_screen_is_remembered_and_Tab_reaches_the_menu()
    {
        using OpenWindow open = new OpenWindow(null, new Settings(FullScreen: true)).Activated();
        open.Until(() => FillsTheScreen(open));

        RealInput.Type(Keys.Tab);

        open.Until(() => open.Shell.Ui.IsFocused("Load", Keys.F9));
    }

    [Fact]
    public void On_a_monitor_of_twice_the_DPI_the_window_and_its_picture_are_twice_the_size()
    {
        const int GetDpiScaledSize = 0x02E4, DpiChanged = 0x02E0;
        using OpenWindow open = new(null, new Settings(Window: new(20, 20, 660, 440)));
        (float scale, int dpi, nint handle) = open.Window.Invoke(() => (open.Shell.Ui.Scale, 2 * open.Window.DeviceDpi, open.Window.Handle));

        // As Windows does it: the window may name its new size, or else is scaled.
        open.Do(() =>
        {
            int[] size = [660, 440];
            size = SendMessageW(handle, GetDpiScaledSize, dpi, size) != 0 ? size : [1320, 880];
            SendMessageW(handle, DpiChanged, dpi | (dpi << 16), [20, 20, 20 + size[0], 20 + size[1]]);
        });

        Assert.True(open.Window.Width > 1000);
        open.Until(() => open.Shell.Ui.Scale >= 1.6f * scale);
    }

    [Fact]
    public void The_game_follows_the_display_until_a_rate_is_chosen()
    {
        using OpenWindow open = new(null);
        Assert.True(open.Loop.SyncToDisplay);

        open.Press(Keys.O, Keys.F);

        Assert.Equal((false, 30), (open.Loop.SyncToDisplay, open.Loop.FrameRate));
    }

    private static bool FillsTheScreen(OpenWindow open) => open.Window.View.RectangleToScreen(open.Window.View.ClientRectangle) == Screen.FromControl(open.Window).Bounds;

    [DllImport("user32.dll")]
    private static extern nint SendMessageW(nint window, int message, nint first, [In, Out] int[] second);
}
