namespace QuaTD.Play;

internal enum SeedSource
{
    Random,
    Daily,
    Typed,
}

/// <summary>Which seed the next new game gets. A random one is short, so that it is easy to pass on.</summary>
internal sealed class SeedChoice(TimeProvider clock)
{
    public SeedSource Source { get; private set; }

    public ulong Random { get; private set; } = Roll();

    /// <summary>Today's date as digits, which is the same for every player on that day.</summary>
    public ulong Daily
    {
        get
        {
            DateTimeOffset now = clock.GetLocalNow();
            return (ulong)((now.Year * 10_000) + (now.Month * 100) + now.Day);
        }
    }

    public ulong Typed { get; private set; }

    public void Type(ulong seed) => (Typed, Source) = (seed, SeedSource.Typed);

    /// <summary>Choosing it again gives another seed.</summary>
    public void ChooseRandom() => (Random, Source) = (Source == SeedSource.Random ? Roll() : Random, SeedSource.Random);

    public void ChooseDaily() => Source = SeedSource.Daily;

    public ulong Take()
    {
        ulong seed = Source == SeedSource.Daily ? Daily : Source == SeedSource.Typed ? Typed : Random;
        Random = Roll();
        return seed;
    }

    private static ulong Roll() => (ulong)System.Random.Shared.Next(100_000, 1_000_000);
}
