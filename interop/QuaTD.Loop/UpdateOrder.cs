namespace QuaTD.Loop;

/// <summary>When a frame's updates run.</summary>
public enum UpdateOrder
{
    /// <summary>Just before the frame is rendered, for the least input lag.</summary>
    BeforeRender,

    /// <summary>Straight after the previous frame was rendered, so that slow updates delay no render.</summary>
    AfterRender,
}
