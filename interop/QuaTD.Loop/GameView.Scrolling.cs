using System.ComponentModel;

namespace QuaTD.Loop;

// Takes the focus without making a scrolling parent jump.
public partial class GameView
{
    private readonly ScrollKeeper _scrollKeeper;

    /// <summary>Unless it is set, the offset that keeps a scrolling parent from jumping to the view's corner.</summary>
    [DesignerSerializationVisibility(DesignerSerializationVisibility.Hidden)]
    public override Point AutoScrollOffset
    {
        get => base.AutoScrollOffset.IsEmpty ? _scrollKeeper.OffsetForScrolling() : base.AutoScrollOffset;
        set => base.AutoScrollOffset = value;
    }

    /// <inheritdoc/>
    protected override void OnMouseDown(MouseEventArgs e)
    {
        _scrollKeeper.IsFocusingByClick = true;
        try
        {
            Focus();
        }
        finally
        {
            _scrollKeeper.IsFocusingByClick = false;
        }
        base.OnMouseDown(e);
    }
}
