using System.ComponentModel;

namespace QuaTD.Loop;

// A scrolling parent brings the corner of the focused control into sight: on a click, when the window is activated or
// resized, and more. The user would lose their place in a large view, and a click would land somewhere else.
public partial class GameView
{
    private bool _focusingByClick;

    /// <summary>Unless it is set, the offset that keeps a scrolling parent from jumping to the view's corner.</summary>
    [DesignerSerializationVisibility(DesignerSerializationVisibility.Hidden)]
    public override Point AutoScrollOffset
    {
        // Every scrolling ancestor adds the same offset, so it can hold only one of them still.
        get => base.AutoScrollOffset.IsEmpty && ScrollingAncestors().ToArray() is { Length: 1 } only ? OffsetToStay(only[0]) : base.AutoScrollOffset;
        set => base.AutoScrollOffset = value;
    }

    /// <inheritdoc/>
    protected override void OnMouseDown(MouseEventArgs e)
    {
        if (!Focused)
        {
            FocusWithoutScrolling();
        }
        base.OnMouseDown(e);
    }

    private void FocusWithoutScrolling()
    {
        (ScrollableControl Parent, Point Position)[] before = [.. ScrollingAncestors().Select(parent => (parent, parent.AutoScrollPosition))];
        _focusingByClick = true;
        try
        {
            Focus();
        }
        finally
        {
            _focusingByClick = false;
        }
        foreach ((ScrollableControl parent, Point position) in before.Where(was => was.Parent.AutoScrollPosition != was.Position))
        {
            // It is read as a negative number and set as a positive one.
            parent.AutoScrollPosition = new Point(-position.X, -position.Y);
        }
    }

    private IEnumerable<ScrollableControl> ScrollingAncestors()
    {
        for (Control? control = Parent; control is not null; control = control.Parent)
        {
            if (control is ScrollableControl { AutoScroll: true, IsHandleCreated: true } scrolling
                && (scrolling.HorizontalScroll.Visible || scrolling.VerticalScroll.Visible))
            {
                yield return scrolling;
            }
        }
    }

    private Point OffsetToStay(ScrollableControl scrolling)
    {
        Rectangle bounds = scrolling.RectangleToClient(Parent!.RectangleToScreen(Bounds));
        Size room = scrolling.ClientSize, margin = scrolling.AutoScrollMargin;
        return new Point(
            OffsetToStay(bounds.Left, bounds.Right, room.Width, margin.Width), OffsetToStay(bounds.Top, bounds.Bottom, room.Height, margin.Height));
    }

    // A view that is out of sight, or that would fit, is still scrolled to when Tab reaches it.
    private int OffsetToStay(int start, int end, int room, int margin)
    {
        int jump = Math.Max(margin - start, Math.Min(room - margin - end, 0));
        bool inSight = end > 0 && start < room;
        return inSight && (_focusingByClick || end - start > room - (2 * margin)) ? -jump : 0;
    }
}
