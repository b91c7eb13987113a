using QuaTD.Widgets;

namespace QuaTD.Tests;

public sealed class KeyboardLayoutTests
{
    private static readonly KeyboardLayout American = new(Keys.Shift | Keys.Oemplus, Keys.OemMinus);
    private static readonly KeyboardLayout French = new(Keys.Shift | Keys.Oemplus, Keys.D6);
    private static readonly KeyboardLayout Swiss = new(Keys.Shift | Keys.D1, Keys.OemMinus);
    private static readonly KeyboardLayout Czech = new(Keys.D1, Keys.OemMinus);

    [Fact]
    public void The_keys_that_type_plus_and_minus_zoom_and_leave_their_digits_to_the_towers()
    {
        Assert.Equal((Keys.OemMinus, Keys.D6), (French.Translate(Keys.D6), French.Translate(Keys.Shift | Keys.D6)));
        Assert.Equal((Keys.Oemplus, Keys.D1), (Swiss.Translate(Keys.Shift | Keys.D1), Swiss.Translate(Keys.D1)));
        Assert.Equal((Keys.Oemplus, Keys.D1), (Czech.Translate(Keys.D1), Czech.Translate(Keys.Shift | Keys.D1)));
    }

    [Theory]
    [InlineData(Keys.PageUp, Keys.Oemplus)]
    [InlineData(Keys.PageDown, Keys.OemMinus)]
    [InlineData(Keys.Add, Keys.Oemplus)]
    [InlineData(Keys.Subtract, Keys.OemMinus)]
    [InlineData(Keys.Oemplus, Keys.Oemplus)]
    [InlineData(Keys.NumPad6, Keys.D6)]
    [InlineData(Keys.Shift | Keys.D2, Keys.D2)]
    [InlineData(Keys.Shift | Keys.Left, Keys.Shift | Keys.Left)]
    public void Other_keys_mean_the_same_on_every_layout(Keys pressed, Keys meant) =>
        Assert.All([American, French, Swiss, Czech], layout => Assert.Equal(meant, layout.Translate(pressed)));

    [Fact]
    public void The_present_layout_has_a_key_for_each_sign()
    {
        KeyboardLayout layout = KeyboardLayout.Current;

        Assert.Distinct([Keys.None, layout.Plus, layout.Minus]);
        Assert.All([layout.Plus, layout.Minus], key => Assert.True(Enum.IsDefined(key & Keys.KeyCode)));
    }
}
