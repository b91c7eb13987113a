using QuaTD.Drawing;

namespace QuaTD.Widgets;

/// <summary>Which page of a long list shows, and the buttons, the keys and the wheel that turn it.</summary>
internal sealed class Pager(int rows)
{
    private int _page;

    public int Rows => rows;

    /// <summary>The index of the first item that shows.</summary>
    public int First(int count) => Math.Min(_page, LastPage(count)) * rows;

    public void Run(Ui ui, Rectangle row, int count)
    {
        int last = LastPage(count);
        if (last == 0)
        {
            return;
        }
        int turn = ui.Input.Kind == InputKind.Wheel ? -Math.Sign(ui.Input.WheelDelta) : 0;
        // Page Up and Page Down arrive as the zoom keys.
        turn += ui.Pressed(Keys.OemMinus) ? 1 : ui.Pressed(Keys.Oemplus) ? -1 : 0;
        _page = Math.Min(_page, last);
        turn -= ui.Button(row with { Width = 140 }, "Newer", Keys.N, Buttons.EnabledIf(_page > 0)) ? 1 : 0;
        turn += ui.Button(row with { X = row.X + 148, Width = 140 }, "Older", Keys.O, Buttons.EnabledIf(_page < last)) ? 1 : 0;
        ui.Text(Line.Of($"{_page + 1} / {last + 1}"), row.X + 302, row.Y + (row.Height / 2), TextStyle.Note);
        _page = Math.Clamp(_page + turn, 0, last);
    }

    private int LastPage(int count) => Math.Max(count - 1, 0) / rows;
}
