using System.Runtime.InteropServices;
using QuaTD.Loop;

namespace PixelBench;

/// <summary>What a frame asks its view. The peers are the calls that a plain control would make.</summary>
internal static class Queries
{
    private const int Calls = 1000;

    public static Feature[] All { get; } =
    [
        new("1,000 frames that draw nothing, without a window", owner => InFrames(owner, Calls, 0, (_, _) => { })),
        new("1,000 such frames that get e.Graphics", owner => InFrames(owner, Calls, 1, (view, e) => _ = e.Graphics)),
        new("1,000 such frames that dispose e.Graphics", owner => InFrames(owner, Calls, 1, (_, e) => e.Graphics.Dispose())),
        new("1,000 calls of IsKeyDown", InAFrame(view => view.IsKeyDown(Keys.Left)), Forms: InAFrame(_ => GetKeyState(Keys.Left))),
        new("1,000 calls of WasKeyPressed", InAFrame(view => view.WasKeyPressed(Keys.Shift))),
        new("1,000 reads of PointerPosition", InAFrame(view => _ = view.PointerPosition), Forms: InAFrame(view => view.PointToClient(Cursor.Position))),
    ];

    private static Way InAFrame(Action<GameView> query) => owner => InFrames(owner, 1, Calls, (view, _) => query(view));

    private static Action InFrames(Owner owner, int frames, int calls, Action<GameView, RenderEventArgs> query)
    {
        GameView view = owner.Own(new GameView { Resolution = new Size(160, 144), Loop = { FrameRate = 100, Enabled = false } });
        view.Render += (_, e) =>
        {
            for (int i = 0; i < calls; i++)
            {
                query(view, e);
            }
        };
        return () => view.Loop.Advance(TimeSpan.FromMilliseconds(10 * frames));
    }

    [DllImport("user32.dll", ExactSpelling = true)]
    private static extern short GetKeyState(Keys key);
}
