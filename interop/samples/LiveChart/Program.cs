// A worker measures at its own pace. The chart is drawn only when there is news, and at most once for each refresh of the monitor.
using System.Collections.Concurrent;
using QuaTD.Loop;

var view = new GameView { Dock = DockStyle.Fill, Loop = { OnDemand = true, UpdateRate = 0 } };
var arrived = new ConcurrentQueue<double>();
var readings = new double[400];
int count = 0;

// Update also runs while the window is minimised, so the queue never piles up.
view.Loop.Update += (_, _) =>
{
    while (arrived.TryDequeue(out double reading))
    {
        readings[count] = reading;
        count = (count + 1) % readings.Length;
    }
};
view.Render += (_, e) =>
{
    e.Canvas.Clear(Color.MidnightBlue);
    for (int x = 0; x < view.Width; x++)
    {
        int height = (int)(readings[(count + (x * readings.Length / view.Width)) % readings.Length] * view.Height);
        e.Canvas.Fill(new Rectangle(x, view.Height - height, 1, height), Color.Orange);
    }
    TextRenderer.DrawText(e.Graphics, $"Now: {readings[(count + readings.Length - 1) % readings.Length]:P0}", view.Font, new Point(8, 8), Color.White);
};

new Thread(() =>
{
    for (double t = 0; ; t += 0.03)
    {
        arrived.Enqueue(0.45 + (0.25 * Math.Sin(t)) + (0.1 * Math.Sin(t * 3.7)));
        view.Loop.RequestFrame();
        Thread.Sleep(5);
    }
})
{ IsBackground = true }.Start();
Application.Run(new Form { Text = "Live chart", Controls = { view } });
