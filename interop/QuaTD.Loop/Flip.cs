namespace QuaTD.Loop;

/// <summary>How a sprite is mirrored, before it is turned.</summary>
[Flags]
public enum Flip
{
    /// <summary>As it is.</summary>
    None = 0,

    /// <summary>Left and right change places.</summary>
    Horizontal = 1,

    /// <summary>Top and bottom change places.</summary>
    Vertical = 2,

    /// <summary>Both at once.</summary>
    Both = Horizontal | Vertical,
}
