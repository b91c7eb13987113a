namespace QuaTD.Loop;

/// <summary>
/// Keeps a view's scrolling parents where the user left them. They would jump to the corner of the focused control on a
/// click, and whenever the window is activated or laid out.
/// </summary>
internal sealed class ScrollKeeper(Control view)
{
    private Place[]? _remembered;
    private Control? _container;

    /// <summary>While this is set, even a view that would fit stays where it is, so that the click lands where it was aimed.</summary>
    public bool IsFocusingByClick { get; set; }

    /// <summary>Answers a parent that is about to scroll to the view, with what it is to add to its new position.</summary>
    public Point OffsetForScrolling()
    {
        Place[] places = [.. Places()];
        if (places.Length == 1)
        {
            return new Point(places[0].OffsetX ?? 0, places[0].OffsetY ?? 0);
        }
        // All parents would add the same offset, so several have to be put back afterwards: when the view has
        // the focus, or when its container's layout ends. If neither follows, the program asked for the scrolling.
        if (places.Length > 1 && _remembered is null && view.IsHandleCreated && view.GetContainerControl() is Control container)
        {
            (_remembered, _container) = (places, container);
            container.Layout += OnLayout;
            _ = view.BeginInvoke(new Action(Forget));
        }
        return Point.Empty;
    }

    public void PutBack()
    {
        Place[] places = _remembered ?? [];
        Forget();
        foreach (Place place in places)
        {
            Point now = place.Parent.AutoScrollPosition;
            // It is read as a negative number and set as a positive one.
            place.Parent.AutoScrollPosition = new Point(-(place.OffsetX is null ? now : place.Position).X, -(place.OffsetY is null ? now : place.Position).Y);
        }
    }

    public void Forget()
    {
        if (_container is not null)
        {
            _container.Layout -= OnLayout;
        }
        (_remembered, _container) = (null, null);
    }

    private void OnLayout(object? sender, LayoutEventArgs e) => PutBack();

    private IEnumerable<Place> Places()
    {
        // In each parent's own coordinates: the whole view, and the part that the parents within it show.
        Rectangle whole = view.ClientRectangle, shown = whole;
        for (Control child = view; child.Parent is { } parent; child = parent)
        {
            if (!child.IsHandleCreated || !parent.IsHandleCreated)
            {
                yield break;
            }
            whole = parent.RectangleToClient(child.RectangleToScreen(whole));
            shown = parent.RectangleToClient(child.RectangleToScreen(shown));
            if (parent is ScrollableControl { AutoScroll: true } scrolling && (scrolling.HorizontalScroll.Visible || scrolling.VerticalScroll.Visible))
            {
                Size room = parent.ClientSize, margin = scrolling.AutoScrollMargin;
                // A view that is out of sight is still scrolled to when Tab reaches it.
                yield return new Place(
                    scrolling,
                    shown.Right > 0 && shown.Left < room.Width ? OffsetToStay(whole.Left, whole.Right, room.Width, margin.Width) : null,
                    shown.Bottom > 0 && shown.Top < room.Height ? OffsetToStay(whole.Top, whole.Bottom, room.Height, margin.Height) : null);
            }
            shown.Intersect(parent.ClientRectangle);
        }
    }

    // A view that would fit is scrolled wholly into sight, as any control is.
    private int? OffsetToStay(int start, int end, int room, int margin) =>
        IsFocusingByClick || end - start > room - (2 * margin) ? -Math.Max(margin - start, Math.Min(room - margin - end, 0)) : null;

    /// <summary>Where a parent is scrolled to, and what cancels its jump in each direction; null where it may jump.</summary>
    private sealed class Place(ScrollableControl parent, int? offsetX, int? offsetY)
    {
        public ScrollableControl Parent { get; } = parent;

        public Point Position { get; } = parent.AutoScrollPosition;

        public int? OffsetX => offsetX;

        public int? OffsetY => offsetY;
    }
}
