namespace QuaTD.Loop;

/// <summary>What <see cref="GameView.Render"/> draws on. It is reused, and valid only during the event.</summary>
public sealed class RenderEventArgs : EventArgs
{
    /// <summary>Creates the arguments, so that a test or a screenshot can call drawing code without a view.</summary>
    /// <param name="canvas">What to draw on.</param>
    /// <param name="time">The time to show.</param>
    public RenderEventArgs(Canvas canvas, FrameTime time)
    {
        Canvas = canvas ?? throw new ArgumentNullException(nameof(canvas));
        Time = time;
    }

    /// <summary>The picture to draw on. It has the view's size or its <see cref="GameView.Resolution"/>, and holds the previous frame, unless the size has changed.</summary>
    public Canvas Canvas { get; }

    /// <summary>Draws on <see cref="Canvas"/>. Each frame starts with no transform and no clip. It needs no disposing.</summary>
    public Graphics Graphics => Canvas.Graphics;

    /// <summary>The time to show.</summary>
    public FrameTime Time { get; internal set; }
}
