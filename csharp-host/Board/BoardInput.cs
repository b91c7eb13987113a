using System.Numerics;
using QuaTD.Simulation;
using QuaTD.Widgets;

namespace QuaTD.Board;

/// <summary>Turns what the mouse and the keys do on the board into selections, builds and camera moves.</summary>
internal sealed class BoardInput(Builder builder, Camera camera, Selection selection, Point? mouse)
{
    private const int LongStride = 5;
    private const int WheelNotch = 120;

    private Press? _press;
    private Point _lastMouse = mouse ?? default;
    private bool _dragged;
    private int _wheel;

    private Game Game => builder.Game;

    private Cell? TowerAtCursor => selection.Cursor is { } cell && Game.GetTowerAt(cell) is not null ? cell : null;

    public void Handle(Input input)
    {
        switch (input.Kind)
        {
            case InputKind.None:
                return;
            case InputKind.Key:
                HandleKey(input.Key);
                return;
            case InputKind.Press when camera.Viewport.Contains(input.At):
                HandlePress(input);
                break;
            // Windows also reports moves that are none, which must not take the cursor from the keyboard.
            case InputKind.Move when input.At != _lastMouse:
                HandleMove(input);
                break;
            case InputKind.Release:
                HandleRelease(input);
                break;
            case InputKind.Wheel when camera.Viewport.Contains(input.At):
                // A touchpad sends fractions of a notch.
                for (_wheel += input.WheelDelta; Math.Abs(_wheel) >= WheelNotch; _wheel -= Math.Sign(_wheel) * WheelNotch)
                {
                    camera.Zoom(_wheel > 0, input.At);
                }
                PointAt(input.At);
                break;
        }
        _lastMouse = input.At;
    }

    public void Zoom(bool closer)
    {
        Rectangle area = selection.Cursor is { } cursor ? camera.AreaOf(cursor) : camera.Viewport;
        camera.Zoom(closer, area.Location + (area.Size / 2));
    }

    /// <summary>Makes sure that the keys have a cell to act on.</summary>
    public void ShowCursor()
    {
        if (selection.Cursor is null)
        {
            selection.Cursor = selection.Tower ?? OpenGroundNear(camera.Middle);
            camera.Reveal(selection.Cursor.Value);
        }
    }

    private Cell OpenGroundNear(Cell middle)
    {
        HashSet<Cell> taken = [.. Game.Towers.ToArray().Select(tower => tower.Cell)];
        IEnumerable<Cell> open =
            from y in Enumerable.Range(0, Game.Map.Height)
            from x in Enumerable.Range(0, Game.Map.Width)
            where Game.Map[x, y] == Terrain.Ground && !taken.Contains(new Cell(x, y))
            select new Cell(x, y);
        return open.DefaultIfEmpty(middle).MinBy(cell => Vector2.DistanceSquared(cell.Centre, middle.Centre));
    }

    private void HandleKey(Keys key)
    {
        Size step = (key & ~Keys.Shift) switch
        {
            Keys.Left => new(-1, 0),
            Keys.Right => new(1, 0),
            Keys.Up => new(0, -1),
            Keys.Down => new(0, 1),
            _ => Size.Empty,
        };
        if (key == Keys.Enter && selection.Cursor is null)
        {
            ShowCursor();
        }
        else if (key == Keys.Enter)
        {
            UseCursor();
            selection.Inspect(TowerAtCursor);
        }
        else if (!step.IsEmpty)
        {
            step *= key.HasFlag(Keys.Shift) ? LongStride : 1;
            Cell from = selection.Cursor ?? selection.Tower ?? camera.Middle;
            Cell to = new(Math.Clamp(from.X + step.Width, 0, Game.Map.Width - 1), Math.Clamp(from.Y + step.Height, 0, Game.Map.Height - 1));
            selection.Cursor = to;
            selection.Inspect(TowerAtCursor);
            camera.Reveal(to);
        }
    }

    private void HandlePress(Input input)
    {
        PointAt(input.At);
        bool mayBuildWall = input.Buttons == MouseButtons.Left && selection is { Tool: not null, Cursor: not null };
        // Only the release tells a click on a tower from a drag that extends its wall.
        bool waits = mayBuildWall && TowerAtCursor is not null;
        (_press, _dragged, selection.Wall) = (new Press(input.At, camera.PositionAt(input.At), mayBuildWall, waits, Game.Status.UndoCount), false, null);
        if (input.Buttons == MouseButtons.Left && !waits)
        {
            UseCursor();
        }
    }

    private void HandleMove(Input input)
    {
        if (input.Buttons == MouseButtons.None)
        {
            (_press, selection.Wall) = (null, null);
        }
        if (_press is { } press)
        {
            // A click that wobbles over a cell's edge is not a drag.
            int slack = Math.Max(camera.CellPixels / 2, SystemInformation.DragSize.Width);
            _dragged |= Math.Abs(input.At.X - press.Pixel.X) > slack || Math.Abs(input.At.Y - press.Pixel.Y) > slack;
            if (input.Buttons != MouseButtons.Left)
            {
                camera.Drag((Size)input.At - (Size)_lastMouse);
            }
            else if (_dragged && press.MayBuildWall && selection.Tool is not null)
            {
                selection.Wall = Wall.Dragged(press.Position, camera.PositionAt(input.At), camera.VisibleCells);
            }
        }
        PointAt(input.At);
    }

    private void HandleRelease(Input input)
    {
        if (input.Buttons == MouseButtons.Right && !_dragged)
        {
            selection.Clear();
        }
        else if (_press is { } start && selection is { Wall: { } wall, Tool: { } kind })
        {
            builder.Build(wall, kind, start.UndoCount);
        }
        else if (_press is { Waits: true } press && !_dragged)
        {
            PointAt(press.Pixel);
            UseCursor();
        }
        (_press, _dragged, selection.Wall) = (null, false, null);
    }

    private void PointAt(Point pixel)
    {
        selection.Cursor = camera.Viewport.Contains(pixel) && Game.Map.Contains(camera.CellAt(pixel)) ? camera.CellAt(pixel) : null;
        if (selection is { Tool: not null, Cursor: not null })
        {
            selection.Inspect(null);
        }
    }

    private void UseCursor()
    {
        if (selection is { Cursor: { } cell, Tool: { } kind } && (TowerAtCursor is null || Game.PreviewBuild(cell, kind).Replaces))
        {
            builder.Build(cell, kind);
        }
        else if (TowerAtCursor is { } standing)
        {
            selection.Select(standing);
        }
        else
        {
            selection.Clear();
        }
    }

    private readonly record struct Press(Point Pixel, Vector2 Position, bool MayBuildWall, bool Waits, int UndoCount);
}
