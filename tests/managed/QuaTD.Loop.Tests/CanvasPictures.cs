namespace QuaTD.Loop.Tests;

/// <summary>Small pictures as text: a letter for each pixel, and a space between rows.</summary>
internal static class CanvasPictures
{
    private static readonly Dictionary<char, Color> s_colors = new()
    {
        ['.'] = Color.Black,
        ['#'] = Color.White,
        ['R'] = Color.Red,
        ['G'] = Color.Lime,
        ['B'] = Color.Blue,
    };

    public static Bitmap BitmapOf(string picture)
    {
        string[] rows = picture.Split(' ');
        Bitmap bitmap = new(rows[0].Length, rows.Length);
        for (int i = 0; i < bitmap.Width * bitmap.Height; i++)
        {
            bitmap.SetPixel(i % bitmap.Width, i / bitmap.Width, s_colors[rows[i / bitmap.Width][i % bitmap.Width]]);
        }
        return bitmap;
    }

    public static Sprite SpriteOf(string picture)
    {
        using Bitmap bitmap = BitmapOf(picture);
        return new Sprite(bitmap);
    }

    public static string AsText(this Canvas canvas)
    {
        using Bitmap bitmap = canvas.ToBitmap();
        return bitmap.AsText();
    }

    public static string AsText(this Bitmap bitmap) => string.Join(' ', bitmap.PixelsIn(new Rectangle(Point.Empty, bitmap.Size))
        .Select(pixel => s_colors.Where(color => color.Value.ToArgb() == pixel).Select(color => color.Key).FirstOrDefault('?'))
        .Chunk(bitmap.Width)
        .Select(row => new string(row)));

    /// <summary>What a black canvas shows after some drawing.</summary>
    public static string Drawn(int width, int height, Action<Canvas> draw)
    {
        using Canvas canvas = new(new Size(width, height));
        draw(canvas);
        return canvas.AsText();
    }
}
