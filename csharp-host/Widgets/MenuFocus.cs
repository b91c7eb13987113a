namespace QuaTD.Widgets;

/// <summary>Which control of a menu Enter presses, and where the arrows and Tab take that.</summary>
internal sealed class MenuFocus
{
    private readonly List<Stop> _stops = [];
    private int? _chosen;

    private Stop Current => _stops[CurrentIndex];

    private int CurrentIndex
    {
        get
        {
            int best = 0;
            for (int i = 1; i < _stops.Count; i++)
            {
                best = ClaimOf(_stops[i]) > ClaimOf(_stops[best]) ? i : best;
            }
            return best;
        }
    }

    /// <summary>Forgets the controls, before a pass that adds them again.</summary>
    public void Clear() => _stops.Clear();

    public void Add(ReadOnlySpan<char> name, Keys key, Rectangle area, Look look) => _stops.Add(new Stop(IdOf(name, key), key, area, look));

    public bool IsOn(ReadOnlySpan<char> name, Keys key) => _stops.Count > 0 && Current.Id == IdOf(name, key);

    /// <summary>After a click or a shortcut the focus follows, unless a button promises to be pressed by Enter.</summary>
    public void Follow(ReadOnlySpan<char> name, Keys key) => _chosen = _stops.Exists(stop => stop.Key == Keys.Enter) ? null : IdOf(name, key);

    /// <summary>Returns whether the key is one that moves the focus.</summary>
    public bool Move(Keys key)
    {
        Stop? next = _stops.Count == 0 ? null : key switch
        {
            Keys.Tab => _stops[(CurrentIndex + 1) % _stops.Count],
            Keys.Tab | Keys.Shift => _stops[(CurrentIndex + _stops.Count - 1) % _stops.Count],
            Keys.Left => Towards(-1, 0),
            Keys.Right => Towards(1, 0),
            Keys.Up => Towards(0, -1),
            Keys.Down => Towards(0, 1),
            _ => null,
        };
        _chosen = next?.Id ?? _chosen;
        return next is not null;
    }

    // A label may change when its control is pressed; a key does not.
    private static int IdOf(ReadOnlySpan<char> name, Keys key) => key == Keys.None ? string.GetHashCode(name) : (int)key;

    // Until the player chooses, the focus is on the main button, and never on a risky one.
    private int ClaimOf(Stop stop) => stop.Id == _chosen ? 4 : stop.Key == Keys.Enter ? 3 : stop.Look == Look.Primary ? 2 : stop.Look != Look.Danger ? 1 : 0;

    // The nearest control in a direction or, from the last one, the furthest in the other.
    private Stop Towards(int dx, int dy)
    {
        Rectangle from = Current.Area;
        int Gap(Stop to) => dx > 0 ? to.Area.Left - from.Right : dx < 0 ? from.Left - to.Area.Right : dy > 0 ? to.Area.Top - from.Bottom : from.Top - to.Area.Bottom;
        int Aside(Stop to) => dx != 0
            ? Math.Max(Math.Max(to.Area.Top - from.Bottom, from.Top - to.Area.Bottom), 0)
            : Math.Max(Math.Max(to.Area.Left - from.Right, from.Left - to.Area.Right), 0);
        // Left and right stay in their row where there is one.
        int weight = dx != 0 ? 1000 : 1;
        return _stops.Where(stop => Gap(stop) >= 0).OrderBy(Cost).Concat(_stops.OrderBy(Cost)).First();

        int Cost(Stop to) => Gap(to) + (weight * Aside(to));
    }

    private readonly record struct Stop(int Id, Keys Key, Rectangle Area, Look Look);
}
