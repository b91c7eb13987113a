using System.ComponentModel;
using System.Globalization;

namespace QuaTD.Loop;

/// <summary>Lets the property grid show and take "Infinity", where Windows' cultures know only a sign that no keyboard has.</summary>
internal sealed class RateConverter : DoubleConverter
{
    private const string Infinity = "Infinity";

    public override object? ConvertFrom(ITypeDescriptorContext? context, CultureInfo? culture, object value) =>
        value is string text && (text.Trim() == "∞" || text.Trim().Equals(Infinity, StringComparison.OrdinalIgnoreCase))
            ? double.PositiveInfinity
            : base.ConvertFrom(context, culture, value);

    public override object? ConvertTo(ITypeDescriptorContext? context, CultureInfo? culture, object? value, Type destinationType) =>
        value is double.PositiveInfinity && destinationType == typeof(string) ? Infinity : base.ConvertTo(context, culture, value, destinationType);
}
