namespace QuaTD.Art;

/// <summary>The game's colours: a meadow under panels of night blue.</summary>
internal static class Palette
{
    public static readonly Color Night = Rgb(0x10161F);
    public static readonly Color Panel = Rgb(0x1A2331);
    public static readonly Color Card = Rgb(0x222E40);
    public static readonly Color Button = Rgb(0x30405A);
    public static readonly Color Ink = Rgb(0x151A28);
    public static readonly Color White = Rgb(0xFFFFFF);
    public static readonly Color Clear = Color.FromArgb(0, White);

    public static readonly Color Text = Rgb(0xF1F5FA);
    public static readonly Color Muted = Rgb(0xA3B2C7);
    public static readonly Color Gold = Rgb(0xFFCB47);
    public static readonly Color Good = Rgb(0x7BE495);
    public static readonly Color Bad = Rgb(0xFF6B6B);

    public static readonly Color Grass = Rgb(0x62A25B);
    public static readonly Color Trail = Rgb(0x8BB168);
    public static readonly Color Leaves = Rgb(0x2F7355);
    public static readonly Color Road = Rgb(0xCDB183);
    public static readonly Color Rock = Rgb(0x6B7C8C);
    public static readonly Color Soil = Rgb(0x5E4638);
    public static readonly Color Cream = Rgb(0xFFF6D8);
    public static readonly Color Portal = Rgb(0xE0559E);

    public static readonly Color Stone = Rgb(0x4A5872);
    public static readonly Color Steel = Rgb(0xD9E1EC);
    public static readonly Color Fire = Rgb(0xFF9440);
    public static readonly Color Ice = Rgb(0x7FE0FF);
    public static readonly Color Lime = Rgb(0xC3EC5A);
    public static readonly Color Air = Rgb(0xC09BFF);
    public static readonly Color Rose = Rgb(0xFF7EB6);

    public static Color Rgb(int rgb) => Color.FromArgb(255, Color.FromArgb(rgb));
}
