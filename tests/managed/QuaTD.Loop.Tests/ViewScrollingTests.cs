namespace QuaTD.Loop.Tests;

public sealed class ViewScrollingTests
{
    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public void A_click_leaves_scrolled_panels_where_they_are(bool nested) => Ui.Run(async form =>
    {
        Button button = new() { Parent = form, Top = 310 };
        Panel outer = new() { Parent = form, AutoScroll = true, Size = new Size(300, 300) };
        Panel inner = new() { Parent = outer, AutoScroll = nested, Size = new Size(900, 900) };
        GameView view = new() { Parent = inner, Size = new Size(2000, 2000) };
        button.Focus();
        outer.AutoScrollPosition = inner.AutoScrollPosition = new Point(200, 150);
        (Point, Point) before = (outer.AutoScrollPosition, inner.AutoScrollPosition);

        RealInput.Click(outer.PointToScreen(new Point(50, 50)));
        await Ui.Until(form, () => view.Focused);

        Assert.Equal(new Point(-200, -150), outer.AutoScrollPosition);
        Assert.Equal(before, (outer.AutoScrollPosition, inner.AutoScrollPosition));
    });

    [Fact]
    public void Focus_and_layout_leave_a_large_view_in_place_and_still_bring_a_small_one_into_sight() => Ui.Run(form =>
    {
        Panel panel = new() { Parent = form, AutoScroll = true, Dock = DockStyle.Fill };
        GameView small = new() { Parent = panel, Size = new Size(50, 50) };
        GameView large = new() { Parent = panel, Bounds = new Rectangle(0, 50, 2000, 1000) };
        small.Focus();
        panel.AutoScrollPosition = new Point(700, 300);

        large.Focus();
        form.Width += 20;
        Assert.Equal(new Point(-700, -300), panel.AutoScrollPosition);
        small.Focus();
        Assert.Equal(Point.Empty, panel.AutoScrollPosition);
        return Task.CompletedTask;
    });

    [Theory]
    [InlineData(0, 0)]
    [InlineData(200, 1)]
    public void A_view_20000_pixels_wide_draws(int width, int height) => Ui.Run(async form =>
    {
        Panel panel = new() { Parent = form, AutoScroll = true, Dock = DockStyle.Fill };
        GameView view = new() { Parent = panel, Size = new Size(20_000, 100), Resolution = new Size(width, height), Loop = { OnDemand = true } };
        view.Render += (_, e) => e.Canvas.Fill(new Rectangle(e.Canvas.Size.Width * 99 / 100, 0, 500, 500), Color.Red);

        panel.AutoScrollPosition = new Point(20_000, 0);

        await Ui.Shows(view, new Point(19_900, 50), Color.Red);
    });

    [Fact]
    public void Focus_and_layout_leave_a_large_view_in_place_inside_two_scrolled_panels() => Ui.Run(form =>
    {
        Button button = new() { Parent = form, Top = 310 };
        Panel outer = new() { Parent = form, AutoScroll = true, Size = new Size(300, 300) };
        Panel inner = new() { Parent = outer, AutoScroll = true, Size = new Size(900, 900) };
        GameView view = new() { Parent = inner, Size = new Size(1200, 1200) };
        Action[] causes = [() => view.Focus(), () => form.Width += 20, () => button.Focus(), view.Select, form.PerformLayout];
        button.Focus();

        foreach ((int i, Action cause) in causes.Index())
        {
            (outer.AutoScrollPosition, inner.AutoScrollPosition) = (new Point(200, 150 + i), new Point(70 + i, 90));
            cause();
            Assert.Equal((new Point(-200, -150 - i), new Point(-70 - i, -90)), (outer.AutoScrollPosition, inner.AutoScrollPosition));
        }
        return Task.CompletedTask;
    });

    [Fact]
    public void Focus_scrolls_to_a_large_view_whose_panel_is_out_of_sight() => Ui.Run(form =>
    {
        Panel outer = new() { Parent = form, AutoScroll = true, Size = new Size(300, 300) };
        Button button = new() { Parent = outer };
        Panel inner = new() { Parent = outer, AutoScroll = true, Bounds = new Rectangle(0, 400, 200, 200) };
        GameView view = new() { Parent = inner, Size = new Size(1200, 1200) };
        button.Focus();
        inner.AutoScrollPosition = new Point(0, 500);

        view.Focus();

        Assert.True(outer.ClientRectangle.Contains(inner.Bounds));
        Assert.Equal(new Point(0, -500), inner.AutoScrollPosition);
        return Task.CompletedTask;
    });
}
