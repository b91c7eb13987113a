// An emulator's screen: 160 × 144 raw pixels, shown sharp at any size. The mouse leaves a mark.
using QuaTD.Loop;

const int Width = 160, Height = 144;
int[] shades = [0xE0F8D0, 0x88C070, 0x346856, 0x081820];
var view = new GameView { Dock = DockStyle.Fill, BackColor = Color.Black, Resolution = new Size(Width, Height), IntegerScaling = true };
view.Loop.FrameRate = view.Loop.UpdateRate = 59.7275;
int scroll = 0;

view.Loop.Update += (_, _) => scroll++;
view.Render += (_, e) =>
{
    Span<int> pixels = e.Canvas.Pixels;
    for (int y = 0; y < Height; y++)
    {
        for (int x = 0; x < Width; x++)
        {
            pixels[(y * Width) + x] = shades[(((x + scroll) / 8) ^ (y / 8)) & 3];
        }
    }
    e.Canvas.Fill(new Rectangle(view.PointerPosition, new Size(1, 1)), Color.Red);
};
Application.Run(new Form { Text = "Pixel screen", ClientSize = new Size(520, 450), Controls = { view } });
