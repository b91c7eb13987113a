using System.Drawing.Text;
using System.Runtime.CompilerServices;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>A canvas's <see cref="Graphics"/>: made when it is first wanted, and made again if the program has disposed it.</summary>
/// <remarks>
/// Only an exception tells that a Graphics is disposed, or that GetHdc has borrowed it. Exceptions are slow under a
/// debugger, so this remembers both habits after the first time.
/// </remarks>
internal sealed class CanvasGraphics(DibSection section) : IDisposable
{
    // A program may keep a canvas's Graphics and let go of the canvas.
    private static readonly ConditionalWeakTable<Graphics, DibSection> s_sectionOf = new();

    private Graphics? _graphics;
    private TextRenderingHint _textHint;
    private bool _programDisposesIt;
    private bool _programBorrowsItsContext;

    public Graphics Get()
    {
        if (_graphics is null || (!_programBorrowsItsContext && IsDisposed(_graphics)))
        {
            // On a device context, as in OnPaint. On a Bitmap, TextRenderer would draw on a copy, slowly and raggedly.
            _graphics = Graphics.FromHdc(section.Context);
            _graphics.TextRenderingHint = _textHint;
            s_sectionOf.Add(_graphics, section);
        }
        return _graphics;
    }

    /// <summary>Takes away the transform and the clip that the last frame left.</summary>
    public void Reset(TextRenderingHint textHint)
    {
        if (_graphics is null || _programDisposesIt || textHint != _textHint || IsDisposed(_graphics))
        {
            Dispose();
            _textHint = textHint;
            return;
        }
        _graphics.ResetTransform();
        _graphics.ResetClip();
    }

    public void Dispose()
    {
        _graphics?.Dispose();
        _graphics = null;
    }

    private bool IsDisposed(Graphics graphics)
    {
        try
        {
            _ = graphics.PageUnit;
        }
        catch (InvalidOperationException)
        {
            _programBorrowsItsContext = true;
        }
        catch (ArgumentException)
        {
            return _programDisposesIt = true;
        }
        return false;
    }
}
