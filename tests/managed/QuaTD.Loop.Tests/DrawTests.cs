using static QuaTD.Loop.Tests.CanvasPictures;

namespace QuaTD.Loop.Tests;

// The arithmetic is tested with the kernels. These show that each argument reaches them.
public sealed class DrawTests
{
    private readonly Sprite _sprite = SpriteOf("RG B#");

    [Theory]
    [InlineData(Flip.None, ".RG .B#")]
    [InlineData(Flip.Horizontal, ".GR .#B")]
    [InlineData(Flip.Vertical, ".B# .RG")]
    [InlineData(Flip.Both, ".#B .GR")]
    public void Each_way_of_drawing_flips_in_place(Flip flip, string expected)
    {
        Assert.Equal(expected, Drawn(3, 2, canvas => canvas.Draw(_sprite, new Point(1, 0), flip: flip)));
        Assert.Equal(expected, Drawn(3, 2, canvas => canvas.Draw(_sprite, new Rectangle(1, 0, 2, 2), flip: flip)));
        Assert.Equal(expected, Drawn(3, 2, canvas => canvas.Draw(_sprite, new PointF(2, 1), 0, 1, flip: flip)));
    }

    [Fact]
    public void Each_way_of_drawing_tints()
    {
        Assert.Equal("R. .R", Drawn(2, 2, canvas => canvas.Draw(_sprite, Point.Empty, Color.Red)));
        Assert.Equal("RR.. ..RR", Drawn(4, 2, canvas => canvas.Draw(_sprite, new Rectangle(0, 0, 4, 2), Color.Red, sampling: Sampling.Nearest)));
        Assert.Equal(".R R.", Drawn(2, 2, canvas => canvas.Draw(_sprite, new PointF(1, 1), 90, 1, Color.Red)));
    }

    [Fact]
    public void Turning_is_clockwise_and_scaling_is_smooth_unless_told_otherwise()
    {
        Assert.Equal("BR #G", Drawn(2, 2, canvas => canvas.Draw(_sprite, new PointF(1, 1), 90, 1)));
        Assert.Equal("B??R ???? ???? #??G", Drawn(4, 4, canvas => canvas.Draw(_sprite, new PointF(2, 2), 90, 2)));
        Assert.Equal("BBRR BBRR ##GG ##GG", Drawn(4, 4, canvas => canvas.Draw(_sprite, new PointF(2, 2), 90, 2, sampling: Sampling.Nearest)));
        Assert.Equal("R??G B??#", Drawn(4, 2, canvas => canvas.Draw(_sprite, new Rectangle(0, 0, 4, 2))));
    }

    [Fact]
    public void A_canvas_is_stretched_whatever_its_alpha()
    {
        using Canvas picture = new(new Size(2, 1));
        (picture.Pixels[0], picture.Pixels[1]) = (0xFF0000, 0x400000FF);

        Assert.Equal(".RRBB", Drawn(5, 1, canvas => canvas.Draw(picture, new Rectangle(1, 0, 4, 1), Sampling.Nearest)));
        Assert.Equal(".R??B", Drawn(5, 1, canvas => canvas.Draw(picture, new Rectangle(1, 0, 4, 1))));
        Assert.Throws<ArgumentException>("picture", () => picture.Draw(picture, new Rectangle(0, 0, 1, 1)));
    }

    [Fact]
    public void A_bad_argument_is_named()
    {
        using Canvas canvas = new(new Size(1, 1));
        Assert.Throws<ArgumentNullException>("sprite", () => canvas.Draw(null!, Point.Empty));
        Assert.Throws<ArgumentOutOfRangeException>("centre", () => canvas.Draw(_sprite, new PointF(0, float.NaN), 0, 1));
        Assert.Throws<ArgumentOutOfRangeException>("degrees", () => canvas.Draw(_sprite, PointF.Empty, float.PositiveInfinity, 1));
        Assert.Throws<ArgumentOutOfRangeException>("scale", () => canvas.Draw(_sprite, PointF.Empty, 0, float.NaN));
        Assert.Throws<ArgumentOutOfRangeException>("flip", () => canvas.Draw(_sprite, Point.Empty, flip: (Flip)4));
        Assert.Throws<ArgumentOutOfRangeException>("sampling", () => canvas.Draw(_sprite, Rectangle.Empty, sampling: (Sampling)(-1)));
    }

    [Fact]
    public void Drawing_allocates_nothing()
    {
        using Canvas canvas = new(new Size(50, 50)), other = new(new Size(9, 9));
        long AllocatedByDrawing()
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            canvas.Clear(Color.Teal);
            canvas.CopyFrom(other);
            canvas.Draw(other, new Rectangle(1, 1, 30, 30));
            canvas.Draw(_sprite, Point.Empty, Color.Red, Flip.Both);
            canvas.Draw(_sprite, new Rectangle(1, 1, 30, 30));
            canvas.Draw(_sprite, new PointF(9, 9), 33, 0.3f);
            canvas.Pixels[0] = 0;
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        _ = AllocatedByDrawing();
        Assert.Equal(0, AllocatedByDrawing());
    }
}
