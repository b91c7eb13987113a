using System.Runtime.InteropServices;
using QuaTD.Simulation;

namespace QuaTD.Play;

/// <summary>A snapshot of a game as one of its waves began.</summary>
internal sealed record RetryPoint(int Wave, byte[] Snapshot);

/// <summary>
/// Chooses where a retry starts: at the oldest wave that still has creeps on the field. A later wave may have begun with those
/// creeps already at the keep's door, so that nothing could save the game from there.
/// </summary>
internal sealed class RetryPoints
{
    private readonly List<RetryPoint> _oldestFirst = [];

    // In the order of the game's own list, which does not say what wave a creep came with.
    private readonly List<KnownCreep> _creeps = new(capacity: 256);

    public RetryPoints(Game game, RetryPoint? saved)
    {
        if (saved is not null)
        {
            Add(saved);
        }
        AddNewCreeps(game.Creeps, saved?.Wave ?? game.Status.Wave);
    }

    public RetryPoint? Current => _oldestFirst.Count > 0 ? _oldestFirst[0] : null;

    public void Add(RetryPoint waveStart) => _oldestFirst.Add(waveStart);

    /// <summary>Call it after every tick.</summary>
    public void Follow(Game game)
    {
        // The creep that took the last life has left the field, but its wave is the one to retry.
        if (game.Status.Outcome == Outcome.Lost)
        {
            return;
        }
        ReadOnlySpan<Creep> present = game.Creeps;
        Span<KnownCreep> known = CollectionsMarshal.AsSpan(_creeps);
        int kept = 0, oldestWave = game.Status.Wave, waveOfNewCreeps = game.Status.Wave;
        foreach (KnownCreep creep in known)
        {
            if (kept < present.Length && present[kept].Id == creep.Id)
            {
                known[kept++] = creep;
                oldestWave = Math.Min(oldestWave, creep.Wave);
            }
            else if (Rules.GetStats(creep.Kind).SplitCount > 0)
            {
                waveOfNewCreeps = Math.Min(waveOfNewCreeps, creep.Wave);
            }
        }
        CollectionsMarshal.SetCount(_creeps, kept);
        AddNewCreeps(present[kept..], waveOfNewCreeps);
        oldestWave = kept < present.Length ? Math.Min(oldestWave, waveOfNewCreeps) : oldestWave;
        while (_oldestFirst.Count > 1 && _oldestFirst[1].Wave <= oldestWave)
        {
            _oldestFirst.RemoveAt(0);
        }
    }

    private void AddNewCreeps(ReadOnlySpan<Creep> creeps, int wave)
    {
        foreach (ref readonly Creep creep in creeps)
        {
            _creeps.Add(new KnownCreep(creep.Id, creep.Kind, wave));
        }
    }

    private readonly record struct KnownCreep(int Id, CreepKind Kind, int Wave);
}
