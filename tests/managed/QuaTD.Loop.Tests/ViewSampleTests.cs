using System.Diagnostics;

namespace QuaTD.Loop.Tests;

public sealed class ViewSampleTests
{
    [Theory]
    [InlineData("Sprites", 0xFFA500)]
    [InlineData("PixelScreen", 0x88C070)]
    [InlineData("SkiaInPlace", 0xFFA500)]
    [InlineData("LiveChart", 0xFFA500)]
    public void The_sample_draws_a_moving_picture_and_closes_cleanly(string sample, int color)
    {
        using RunningProgram program = new(new ProcessStartInfo(RunningProgram.PathOf(sample)));
        HashSet<string> pictures = [];
        Eventually.True(() =>
        {
            using Bitmap picture = program.Screenshot();
            string places = string.Join(' ', from y in Enumerable.Range(0, picture.Height / 5)
                                             from x in Enumerable.Range(0, picture.Width / 5)
                                             where (picture.GetPixel(x * 5, y * 5).ToArgb() & 0xFFFFFF) == color
                                             select (x, y));
            pictures.Add(places);
            return pictures.Count >= 5;
        });
        Assert.Equal(0, program.Close());
    }
}
