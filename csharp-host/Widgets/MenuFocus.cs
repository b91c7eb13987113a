namespace QuaTD.Widgets;

/// <summary>Which control of a menu Enter presses, and where the arrows and Tab take that.</summary>
internal sealed class MenuFocus
{
    private readonly List<Item> _items = [];
    private int? _chosen;

    private Item Current => _items[CurrentIndex];

    private int CurrentIndex
    {
        get
        {
            int best = 0;
            for (int i = 1; i < _items.Count; i++)
            {
                best = RankOf(_items[i]) > RankOf(_items[best]) ? i : best;
            }
            return best;
        }
    }

    /// <summary>Forgets the controls, before a pass that adds them again.</summary>
    public void Clear() => _items.Clear();

    public void Add(ReadOnlySpan<char> name, Keys key, Rectangle area, Look look) => _items.Add(new Item(IdOf(name, key), key, area, look));

    public bool IsOn(ReadOnlySpan<char> name, Keys key) => _items.Count > 0 && Current.Id == IdOf(name, key);

    /// <summary>After a click or a shortcut the focus follows, unless a button promises to be pressed by Enter.</summary>
    public void Follow(ReadOnlySpan<char> name, Keys key) => _chosen = _items.Exists(item => item.Key == Keys.Enter) ? null : IdOf(name, key);

    /// <summary>Returns whether the key is one that moves the focus.</summary>
    public bool Move(Keys key)
    {
        Item? next = _items.Count == 0 ? null : key switch
        {
            Keys.Tab => _items[(CurrentIndex + 1) % _items.Count],
            Keys.Tab | Keys.Shift => _items[(CurrentIndex + _items.Count - 1) % _items.Count],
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
    private int RankOf(Item item) => item.Id == _chosen ? 4 : item.Key == Keys.Enter ? 3 : item.Look == Look.Primary ? 2 : item.Look != Look.Danger ? 1 : 0;

    // The nearest control in a direction or, from the last one, the furthest in the other.
    private Item Towards(int dx, int dy)
    {
        Rectangle from = Current.Area;
        int Gap(Item to) => dx > 0 ? to.Area.Left - from.Right : dx < 0 ? from.Left - to.Area.Right : dy > 0 ? to.Area.Top - from.Bottom : from.Top - to.Area.Bottom;
        int Aside(Item to) => dx != 0
            ? Math.Max(Math.Max(to.Area.Top - from.Bottom, from.Top - to.Area.Bottom), 0)
            : Math.Max(Math.Max(to.Area.Left - from.Right, from.Left - to.Area.Right), 0);
        // Left and right stay in their row where there is one.
        int weight = dx != 0 ? 1000 : 1;
        return _items.Where(item => Gap(item) >= 0).OrderBy(Cost).Concat(_items.OrderBy(Cost)).First();

        int Cost(Item to) => Gap(to) + (weight * Aside(to));
    }

    private readonly record struct Item(int Id, Keys Key, Rectangle Area, Look Look);
}
