using QuaTD.Art;
using QuaTD.Drawing;
using QuaTD.Loop;

namespace QuaTD.Widgets;

/// <summary>
/// An immediate-mode interface. A screen is one method that runs once for each frame, to draw, and once for each input, to act,
/// so what is shown and what reacts cannot differ. Screens are laid out in units, which this scales to the window's pixels.
/// </summary>
internal sealed class Ui
{
    /// <summary>Every screen fits in this many units.</summary>
    public static readonly Size SmallestLayout = new(1120, 720);

    private const float LargestMagnification = 1.5f;

    private readonly Dictionary<int, Typeface> _typefaces = [];
    private MenuFocus? _focus;
    private bool _isListingControls;

    public SpriteCache Sprites { get; } = new();

    /// <summary>Pixels in a unit.</summary>
    public float Scale { get; private set; } = 1;

    /// <summary>The window, in units.</summary>
    public Size Size { get; private set; } = SmallestLayout;

    /// <summary>Null while an input is handled.</summary>
    public Canvas? Canvas { get; private set; }

    /// <summary>What is being handled, until something consumes it.</summary>
    public Input Input { get; private set; }

    /// <summary>In pixels; null outside the window.</summary>
    public Point? Mouse { get; set; }

    /// <summary>Set while drawing what a dialog covers.</summary>
    public bool IsCovered { get; set; }

    /// <summary>The real time that this frame shows, in seconds.</summary>
    public double Now { get; private set; }

    /// <summary>Set by whatever will look different in the next frame.</summary>
    public bool IsAnimating { get; set; }

    /// <summary>Told of each enabled control that a pass meets: its name, its pixels and its key.</summary>
    public Action<string, Rectangle, Keys>? ControlMet { get; set; }

    /// <summary>Told of each line of text that is drawn and not covered.</summary>
    public Action<string>? TextDrawn { get; set; }

    public void Resize(Size pixels, int dpi)
    {
        float fit = Math.Min((float)pixels.Width / SmallestLayout.Width, (float)pixels.Height / SmallestLayout.Height);
        // Steps spare most of the repainting while the window's edge is dragged.
        float scale = Math.Max(MathF.Floor(Math.Min(fit, LargestMagnification * dpi / 96) * 20), 1) / 20;
        if (scale != Scale)
        {
            Scale = scale;
            Sprites.Clear();
            _typefaces.Clear();
        }
        Size = Size.Ceiling((SizeF)pixels / scale);
    }

    public void BeginFrame(Canvas canvas, double now) => (Canvas, Input, Now, IsAnimating) = (canvas, default, now, false);

    public void BeginInput(Input input)
    {
        (Canvas, Input) = (null, input);
        ConsumeIf(input.Kind == InputKind.Key && _focus?.Move(input.Key) == true);
    }

    /// <summary>Runs a menu with nothing to draw or do, so that its focus knows the controls. The focus holds for the next pass.</summary>
    public void ListControls(IScreen screen, MenuFocus? focus)
    {
        _focus = focus;
        if (focus is not null)
        {
            focus.Clear();
            (Canvas, Input, _isListingControls) = (null, default, true);
            screen.Run(this);
            _isListingControls = false;
        }
    }

    public bool IsFocused(ReadOnlySpan<char> name, Keys key) => !IsCovered && _focus?.IsOn(name, key) == true;

    /// <summary>Whether a control's key works just now. In a menu, Enter belongs to the control with the focus.</summary>
    public bool HasKey(ReadOnlySpan<char> name, Keys key) => key != Keys.None && (key != Keys.Enter || _focus is null || IsCovered || IsFocused(name, key));

    public void Consume() => Input = default;

    public int ToPixels(float units) => (int)MathF.Round(units * Scale);

    public Point ToPixels(int x, int y) => new(ToPixels(x), ToPixels(y));

    public Rectangle ToPixels(Rectangle area) =>
        Rectangle.FromLTRB(ToPixels(area.Left), ToPixels(area.Top), ToPixels(area.Right), ToPixels(area.Bottom));

    public int ToUnits(int pixels) => (int)MathF.Ceiling(pixels / Scale);

    public Typeface TypefaceOf(TextStyle style)
    {
        int key = style.Bold ? -style.Size : style.Size;
        if (!_typefaces.TryGetValue(key, out Typeface? typeface))
        {
            _typefaces[key] = typeface = new Typeface(ToPixels(style.Size), style.Bold);
        }
        return typeface;
    }

    public bool IsHovered(Rectangle area) => !IsCovered && Mouse is { } mouse && ToPixels(area).Contains(mouse);

    public bool Pressed(Keys key) => ConsumeIf(Input.Kind == InputKind.Key && Input.Key == key);

    /// <summary>Whether a control was just clicked, or its key pressed.</summary>
    public bool Triggered(ReadOnlySpan<char> name, Rectangle area, Keys key, Look look = Look.Plain)
    {
        if (_isListingControls)
        {
            _focus!.Add(name, key, area, look);
            return false;
        }
        if (!IsCovered)
        {
            ControlMet?.Invoke(name.ToString(), ToPixels(area), key);
        }
        if (IsFocused(name, key) && Pressed(Keys.Enter))
        {
            return true;
        }
        bool triggered = (HasKey(name, key) && Pressed(key))
            || ConsumeIf(Input is { Kind: InputKind.Press, Buttons: MouseButtons.Left } && ToPixels(area).Contains(Input.At));
        if (triggered)
        {
            _focus?.Follow(name, key);
        }
        return triggered;
    }

    public void Fill(Rectangle area, Color color) => Canvas?.Blend(ToPixels(area), color);

    public void Box(Rectangle area, Color fill, int radius = 8, Color? border = null, int thickness = 2) =>
        Canvas?.Box(ToPixels(area), ToPixels(radius), fill, border ?? fill, border is null ? 0 : Math.Max(ToPixels(thickness), 1));

    /// <summary>Draws a figure about a point, with a cell as <paramref name="size"/> units.</summary>
    public void Icon(Figure figure, int x, int y, int size, Color? tint = null, float degrees = 0)
    {
        if (Canvas is null)
        {
            return;
        }
        if (degrees == 0)
        {
            Sprites.Draw(Canvas, figure, ToPixels(size), ToPixels(x, y), tint ?? Palette.White);
        }
        else
        {
            Sprites.DrawTurned(Canvas, figure, ToPixels(size), ToPixels(x, y), degrees, tint ?? Palette.White);
        }
    }

    private bool ConsumeIf(bool matches)
    {
        if (matches)
        {
            Consume();
        }
        return matches;
    }
}
