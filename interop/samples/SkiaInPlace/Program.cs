// Skia draws paths straight into the view's canvas, with no second bitmap and no copy.
using QuaTD.Loop;
using SkiaSharp;

var view = new GameView { Dock = DockStyle.Fill };
using var pen = new SKPaint { Color = SKColors.Orange, IsAntialias = true, IsStroke = true, StrokeWidth = 16, StrokeCap = SKStrokeCap.Round };

view.Render += (_, e) =>
{
    // The canvas is replaced when the view's size changes, so wrap it anew in each frame. That is cheap.
    var (width, height) = (e.Canvas.Size.Width, e.Canvas.Size.Height);
    using var surface = SKSurface.Create(new SKImageInfo(width, height, SKColorType.Bgra8888), e.Canvas.Scan0, e.Canvas.Stride);
    surface.Canvas.Clear(SKColors.MidnightBlue);
    surface.Canvas.Translate(width / 2f, height / 2f);
    surface.Canvas.DrawArc(new SKRect(-80, -80, 80, 80), (float)(e.Time.Total.TotalSeconds * 180 % 360), 270, useCenter: false, pen);
};
Application.Run(new Form { Text = "Skia in place", Controls = { view } });
