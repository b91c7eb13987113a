using static QuaTD.Loop.Tests.CanvasPictures;

namespace QuaTD.Loop.Tests;

public sealed class ResolutionTests
{
    [Theory]
    [InlineData(6, 2, false, "BRRGGB BRRGGB")]
    [InlineData(4, 4, false, "BBBB RRGG RRGG BBBB")]
    [InlineData(5, 2, true, "RRGGB RRGGB")]
    [InlineData(3, 3, true, "BBB RGB BBB")]
    [InlineData(3, 2, false, "RGG RGG")]
    [InlineData(1, 1, true, "?")]
    public void The_picture_is_sharp_in_proportion_and_between_bars(int width, int height, bool wholeNumbers, string expected) => Ui.OnThread(() =>
    {
        using GameView view = new() { Size = new Size(width, height), BackColor = Color.Blue, Resolution = new Size(2, 1), IntegerScaling = wholeNumbers };
        view.Render += (_, e) => (e.Canvas.Pixels[0], e.Canvas.Pixels[1]) = (0xFF0000, 0x5500FF00);
        using Bitmap picture = new(width, height);

        view.DrawToBitmap(picture, view.ClientRectangle);

        Assert.Equal(expected, picture.AsText());
    });

    [Fact]
    public void A_picture_that_is_shrunk_a_lot_keeps_its_thin_lines() => Ui.OnThread(() =>
    {
        using GameView view = new() { Size = new Size(2, 2), BackColor = Color.Black, Resolution = new Size(16, 16) };
        view.Render += (_, e) => e.Canvas.Fill(new Rectangle(0, 0, 1, 16), Color.White);
        using Bitmap picture = new(2, 2);

        view.DrawToBitmap(picture, view.ClientRectangle);

        Assert.Equal([0x202020, 0, 0x202020, 0], picture.PixelsIn(view.ClientRectangle).Select(pixel => pixel & 0xFFFFFF));
    });

    [Fact]
    public void Every_point_maps_to_the_pixel_that_is_shown_there() => Ui.OnThread(() =>
    {
        using GameView view = new() { Size = new Size(47, 23), BackColor = Color.White, Resolution = new Size(7, 5) };
        view.Render += (_, e) => Enumerable.Range(0, 35).ToArray().CopyTo(e.Canvas.Pixels);
        using Bitmap picture = new(47, 23);
        view.DrawToBitmap(picture, view.ClientRectangle);

        int[] expected = [.. Enumerable.Range(0, 47 * 23)
            .Select(i => view.PointToCanvas(new Point(i % 47, i / 47)))
            .Select(pixel => pixel.X is >= 0 and < 7 ? (pixel.Y * 7) + pixel.X : 0xFFFFFF)];
        Assert.Equal(expected, picture.PixelsIn(view.ClientRectangle).Select(pixel => pixel & 0xFFFFFF));
        Assert.Equal(new Rectangle(7, 0, 32, 23), view.PictureBounds);
    });

    [Fact]
    public void The_canvas_outlives_a_resize_the_pointer_is_in_its_pixels_and_frames_allocate_nothing() => Ui.Run(async form =>
    {
        GameView view = new() { Parent = form, Size = new Size(100, 100), BackColor = Color.Black, Resolution = new Size(16, 10) };
        view.Render += (_, e) => e.Canvas.Pixels[^1] |= e.Time.Index == 0 ? 0x88C070 : 0;
        await Ui.Shows(view, new Point(98, 78), Color.FromArgb(0x88, 0xC0, 0x70));

        view.Size = new Size(400, 200);
        await Ui.Shows(view, new Point(350, 190), Color.FromArgb(0x88, 0xC0, 0x70));
        await Ui.Shows(view, new Point(365, 190), Color.Black);
        RealInput.MoveTo(view.PointToScreen(new Point(350, 190)));
        await Ui.Until(form, () => view.PointerPosition == new Point(15, 9));

        long before = 0, least = long.MaxValue;
        view.Loop.Update += (_, _) => before = GC.GetAllocatedBytesForCurrentThread();
        view.Loop.Render += (_, _) => least = Math.Min(least, GC.GetAllocatedBytesForCurrentThread() - before);
        await Ui.Until(() => least == 0);

        Size drawn = Size.Empty;
        view.Render += (_, e) => drawn = e.Canvas.Size;
        view.Resolution = Size.Empty;
        await Ui.Until(() => drawn == new Size(400, 200));
    });

    [Theory]
    [InlineData(0, 144)]
    [InlineData(-160, 144)]
    [InlineData(int.MaxValue, int.MaxValue)]
    public void A_size_that_no_canvas_can_have_is_refused(int width, int height)
    {
        using GameView view = new();
        Assert.Throws<ArgumentOutOfRangeException>("Resolution", () => view.Resolution = new Size(width, height));
        Assert.True(view.Resolution.IsEmpty);
    }
}
