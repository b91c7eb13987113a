namespace QuaTD.Widgets;

/// <summary>A whole screen, or a dialog over one.</summary>
internal interface IScreen
{
    /// <summary>Draws it, or lets it act on an input; see <see cref="Ui"/>.</summary>
    void Run(Ui ui);
}
