// The reader's own things, which the manual's snippets name without declaring.
#nullable enable

internal abstract class SnippetContext
{
    protected readonly Form form = new();
    protected readonly GameView view = new();
    protected readonly RenderEventArgs e = null!;
    protected readonly Image sheet = null!;
    protected readonly IReadersOwn world = null!, game = null!, sound = null!, Assert = null!;
    protected readonly int x, y, width, height;
    protected readonly float degrees, scale, alpha;
    protected readonly PointF centre;
    protected readonly Rectangle box;
    protected readonly bool running;

    protected interface IReadersOwn
    {
        double QueuedSeconds { get; }

        void Step(TimeSpan delta);

        void Update(FrameTime time);

        void Draw(RenderEventArgs frame);

        void Equal(int expected, int actual);
    }

    protected static void Draw(object what) => Console.WriteLine(what);

    protected static void Show(GameEvent happened) => Console.WriteLine(happened);

    protected static void EmulateOneFrame() => Thread.Yield();

    protected static void RunOneFrame() => Thread.Yield();
}
