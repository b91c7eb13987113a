// Sprites from a PNG. The arrow keys steer, and Space or a click changes the ship's colour.
using QuaTD.Loop;

var ship = Sprite.FromFile(Path.Combine(AppContext.BaseDirectory, "ship.png"));
var view = new GameView { Dock = DockStyle.Fill };
float degrees = 0;
bool green = false;

view.Loop.Update += (_, time) =>
{
    float turn = view.IsKeyDown(Keys.Left) ? -180 : view.IsKeyDown(Keys.Right) ? 180 : 20;
    degrees += turn * (float)time.DeltaSeconds;
    green ^= view.WasKeyPressed(Keys.Space) || view.WasKeyPressed(Keys.LButton);
};
view.Render += (_, e) =>
{
    e.Canvas.Clear(Color.MidnightBlue);
    e.Canvas.Draw(ship, new Point(10, 10));
    e.Canvas.Draw(ship, new Point(60, 10), Color.FromArgb(100, Color.White), Flip.Vertical);
    e.Canvas.Draw(ship, new Rectangle(110, 10, 144, 48), sampling: Sampling.Nearest);
    e.Canvas.Draw(ship, new PointF(view.Width / 2f, view.Height * 0.6f), degrees, 2, green ? Color.Lime : Color.White);
};
Application.Run(new Form { Text = "Sprites", Controls = { view } });
