namespace QuaTD.Loop.Tests;

public sealed class ViewAdvanceTests
{
    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public void Advance_draws_the_canvas_with_or_without_a_window(bool withHandle) => Ui.OnThread(() =>
    {
        using GameView view = new() { Size = new Size(4, 2), Resolution = new Size(2, 1), Loop = { FrameRate = 10, UpdateRate = 10 } };
        using Bitmap picture = new(4, 2);
        int renders = 0;
        view.Render += (_, e) => e.Canvas.Pixels[1] = ++renders == 20 ? 0xFF0000 : 0xFFFFFF;
        view.BackColor = Color.Blue;
        view.Loop.Stop();
        if (withHandle)
        {
            view.CreateControl();
        }

        view.Loop.Advance(TimeSpan.FromSeconds(2));

        Assert.Equal(withHandle, view.IsHandleCreated);
        view.DrawToBitmap(picture, view.ClientRectangle);
        Assert.Equal((20, "BBRR BBRR"), (renders, picture.AsText()));
    });

    [Fact]
    public void Each_press_reaches_one_of_its_updates() => Ui.OnThread(() =>
    {
        const int KeyDown = 0x100, KeyUp = 0x101;
        using GameView view = new();
        int jumps = 0;
        view.Loop.Update += (_, _) => jumps += view.WasKeyPressed(Keys.Space) ? 1 : 0;
        view.Loop.Stop();
        for (int i = 0; i < 3; i++)
        {
            Win32.PostMessageW(view.Handle, KeyDown, (nint)Keys.Space, 0);
            Win32.PostMessageW(view.Handle, KeyUp, (nint)Keys.Space, 0);
        }
        Application.DoEvents();

        view.Loop.Advance(TimeSpan.FromSeconds(1));

        Assert.Equal(3, jumps);
    });
}
