using System.Numerics;
using QuaTD.Art;
using QuaTD.Board;
using QuaTD.Drawing;
using QuaTD.Screens.Playing;
using QuaTD.Simulation;

namespace GameBench;

/// <summary>
/// The usual way to draw a board: shapes in the OnPaint of a double-buffered form. It leaves out the
/// panels, routes, shots and effects, which the game has to draw too.
/// </summary>
internal sealed class ShapesForm : Form
{
    private readonly Game _game;
    private readonly bool _plain;
    private readonly Camera _camera;
    private readonly SolidBrush _brush = new(Color.Black);

    public ShapesForm(Game game, bool plain)
    {
        (_game, _plain, _camera) = (game, plain, new Camera(game.Map));
        DoubleBuffered = true;
        ClientSize = new Size(1280, 720);
        _camera.Fit(PlayScreen.BoardArea(ClientSize), 1, 6);
    }

    protected override void OnPaint(PaintEventArgs e)
    {
        Graphics g = e.Graphics;
        for (int y = 0; y < _game.Map.Height; y++)
        {
            for (int x = 0; x < _game.Map.Width; x++)
            {
                g.FillRectangle(BrushOf(_game.Map[x, y] == Terrain.Ground ? TerrainLayer.GrassOf(x, y) : Palette.Stone), _camera.AreaOf(new Cell(x, y)));
            }
        }
        foreach (ref readonly Tower tower in _game.Towers)
        {
            if (_plain)
            {
                g.FillRectangle(BrushOf(TowerArt.ColorOf(tower.Kind)), _camera.AreaOf(tower.Cell));
                continue;
            }
            PaintFigure(g, TowerArt.Block(tower.Level), tower.Cell.Centre, 0);
            PaintFigure(g, TowerArt.Turret(tower.Kind, tower.Level, tower.Branch), tower.Cell.Centre, tower.AimRadians);
        }
        foreach (ref readonly Creep creep in _game.Creeps)
        {
            if (_plain)
            {
                int radius = Stage.PixelsFor(_camera, CreepArt.RadiusOf(creep.Kind));
                g.FillEllipse(BrushOf(CreepArt.ColorOf(creep.Kind)), Rectangle.Inflate(new Rectangle(_camera.PixelOf(creep.Position), Size.Empty), radius, radius));
                continue;
            }
            PaintFigure(g, CreepArt.Body(creep.Kind), creep.Position, MathF.Atan2(creep.Heading.Y, creep.Heading.X));
        }
    }

    protected override void Dispose(bool disposing)
    {
        if (disposing)
        {
            _brush.Dispose();
        }
        base.Dispose(disposing);
    }

    private SolidBrush BrushOf(Color color)
    {
        _brush.Color = color;
        return _brush;
    }

    private void PaintFigure(Graphics g, Figure figure, Vector2 position, float radians)
    {
        Point centre = _camera.PixelOf(position);
        g.TranslateTransform(centre.X, centre.Y);
        g.RotateTransform(float.RadiansToDegrees(radians));
        g.ScaleTransform((float)_camera.CellPixels / Figure.Cell, (float)_camera.CellPixels / Figure.Cell);
        figure.Paint(g);
        g.ResetTransform();
    }
}
