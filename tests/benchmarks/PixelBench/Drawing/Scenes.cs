namespace PixelBench;

internal static class Scenes
{
    private static readonly Size s_small = new(320, 180), s_usual = new(1280, 720), s_large = new(3840, 2160), s_console = new(256, 224);
    private static readonly Color s_shade = Color.FromArgb(150, 255, 160, 40);

    public static Scene[] All { get; } =
    [
        new("10,000 sprites of 8 px", Operation.Place, Square(8), 10_000),
        new("2,000 sprites of 37 px", Operation.Place, Square(37), 2000),
        new("The same, translucent all over", Operation.Place, Square(37), 2000) { Art = Art.Haze },
        new("The same, tinted", Operation.Place, Square(37), 2000) { Color = s_shade },
        new("The same, flipped", Operation.Place, Square(37), 2000) { Flipped = true },
        new("The same at 3840 × 2160", Operation.Place, Square(37), 2000) { Canvas = s_large },
        new("500 sprites of 16 px at 320 × 180", Operation.Place, Square(16), 500) { Canvas = s_small },
        new("1,000 opaque tiles of 32 px", Operation.Place, Square(32), 1000) { Art = Art.Opaque },
        new("100 sprites of 256 px", Operation.Place, Square(256), 100),
        new("100 translucent sprites of 256 px", Operation.Place, Square(256), 100) { Art = Art.Haze },
        new("2,000 sprites of 37 px, turned and scaled", Operation.Turn, Square(37), 2000),
        new("The same turned, nearest", Operation.Turn, Square(37), 2000) { Nearest = true },
        new("10,000 sprites of 8 px, turned and tinted", Operation.Turn, Square(8), 10_000) { Color = s_shade },
        new("40 sprites of 256 px, turned", Operation.Turn, Square(256), 40),
        new("2,000 sprites of 37 px stretched to 55 × 48", Operation.Stretch, Square(37), 2000) { StretchedTo = new Size(55, 48) },
        new("The same stretched, nearest", Operation.Stretch, Square(37), 2000) { StretchedTo = new Size(55, 47), Nearest = true },
        new("256 × 224 stretched to 1280 × 720", Operation.Stretch, s_console, 1) { Art = Art.Opaque, StretchedTo = s_usual },
        new("256 × 224 stretched, nearest", Operation.Stretch, s_console, 1) { Art = Art.Opaque, StretchedTo = s_usual, Nearest = true },
        new("256 × 224 stretched to 3840 × 2160", Operation.Stretch, s_console, 1) { Art = Art.Opaque, StretchedTo = s_large, Canvas = s_large },
        new("1920 × 1080 shrunk to 1280 × 720", Operation.Stretch, new Size(1920, 1080), 1) { Art = Art.Opaque, StretchedTo = s_usual },
        new("5,000 rectangles of 20 px", Operation.Fill, Square(20), 5000) { Color = Color.Orange },
        new("5,000 translucent rectangles of 20 px", Operation.Fill, Square(20), 5000) { Color = s_shade },
        new("1,000 columns of 1 × 400 px", Operation.Fill, new Size(1, 400), 1000) { Color = Color.Orange },
        new("1,000 translucent columns of 3 × 400 px", Operation.Fill, new Size(3, 400), 1000) { Color = s_shade },
        new("1,000 columns of 2 × 1,500 px at 3840 × 2160", Operation.Fill, new Size(2, 1500), 1000) { Color = Color.Orange, Canvas = s_large },
        new("2,000 rows of 700 × 1 px", Operation.Fill, new Size(700, 1), 2000) { Color = Color.Orange },
        new("20,000 single pixels", Operation.Fill, Square(1), 20_000) { Color = Color.Orange },
        new("A shade over 1280 × 720", Operation.Fill, s_usual, 1) { Color = s_shade },
        new("Clear 320 × 180", Operation.Fill, s_small, 1) { Color = Color.Orange, Canvas = s_small },
        new("Clear 1280 × 720", Operation.Fill, s_usual, 1) { Color = Color.Orange },
        new("Clear 3840 × 2160", Operation.Fill, s_large, 1) { Color = Color.Orange, Canvas = s_large },
        new("Copy 1280 × 720", Operation.Copy, s_usual, 1) { Art = Art.Opaque },
        new("Copy 3840 × 2160", Operation.Copy, s_large, 1) { Art = Art.Opaque, Canvas = s_large },
    ];

    private static Size Square(int side) => new(side, side);
}
