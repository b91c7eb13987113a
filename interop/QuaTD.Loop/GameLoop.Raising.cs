namespace QuaTD.Loop;

public sealed partial class GameLoop
{
    /// <summary>Whether one of the loop's handlers is running.</summary>
    internal bool IsRaising => _update.IsRaising || _render.IsRaising;
}
