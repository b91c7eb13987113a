using QuaTD.Simulation;
using QuaTD.Storage;

namespace QuaTD.Tests;

public sealed class ScoreBookTests
{
    private static readonly Map Meadow = Map.BuiltIn[0];

    [Fact]
    public void Each_map_and_difficulty_keeps_its_own_best_five()
    {
        ScoreBook book = ScoreBook.Empty.With(Stored.Ending(1) with { Difficulty = Difficulty.Hard }).With(Stored.Ending(2) with { Map = Map.BuiltIn[1].Fingerprint });
        foreach (int points in new[] { 30, 10, 70, 50, 20, 60, 40 })
        {
            book = book.With(Stored.Ending(points));
        }

        Assert.Equal([70, 60, 50, 40, 30], book.Best(Meadow, Difficulty.Normal, 1).Select(score => score.Points));
        Assert.Equal(1, Assert.Single(book.Best(Meadow, Difficulty.Hard, 1)).Points);
        Assert.Equal(2, Assert.Single(book.Best(Map.BuiltIn[1], Difficulty.Normal, 1)).Points);
    }

    [Fact]
    public void A_retried_game_keeps_only_its_best_ending()
    {
        Score first = Stored.Ending(100);

        ScoreBook book = ScoreBook.Empty.With(first).With(first with { Points = 300, Retries = 1 }).With(first with { Points = 200, Retries = 2 });

        Assert.Equal(300, Assert.Single(book.Scores).Points);
    }

    [Fact]
    public void An_older_save_does_not_undo_retries()
    {
        Score first = Stored.Ending(100) with { Retries = 2 };

        ScoreBook book = ScoreBook.Empty.With(first).With(first with { Points = 300, Retries = 0, Date = first.Date.AddHours(1) });

        Assert.True(book.Scores is [{ Points: 300, Retries: 2 }]);
    }

    [Fact]
    public void Scores_of_another_scale_are_neither_ranked_nor_pushed_out()
    {
        ScoreBook book = ScoreBook.Empty.With(Stored.Ending(5)).With(Stored.Ending(1000));
        for (int points = 10; points < 20; points++)
        {
            book = book.With(Stored.Ending(points) with { Scale = 2 });
        }

        Assert.Equal([1000, 5], book.Best(Meadow, Difficulty.Normal, 1).Select(score => score.Points));
        Assert.Equal([19, 18, 17, 16, 15], book.Best(Meadow, Difficulty.Normal, 2).Select(score => score.Points));
    }

    [Fact]
    public void Stars_stay_when_their_game_is_outscored()
    {
        ScoreBook book = ScoreBook.Empty.With(Stored.Ending(5) with { Won = true, Stars = 3 });
        for (int points = 10; points < 20; points++)
        {
            book = book.With(Stored.Ending(points) with { Won = true, Stars = 1 });
        }

        Assert.Equal((3, 0), (book.Stars(Meadow, Difficulty.Normal), book.Stars(Meadow, Difficulty.Hard)));
        Assert.DoesNotContain(book.Best(Meadow, Difficulty.Normal, 1), score => score.Points == 5);
    }
}
