using System.Reflection;
using System.Runtime.InteropServices;

namespace QuaTD.Testing;

internal static class StructLayouts
{
    /// <summary>Each field's name and offset, with a property's name for its hidden field.</summary>
    public static string Describe(Type type) => string.Join(" ", type
        .GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)
        .Select(field => (Name: field.Name.TrimStart('<').Split('>')[0], Offset: Marshal.OffsetOf(type, field.Name).ToInt64()))
        .OrderBy(field => field.Offset)
        .Select(field => $"{field.Name} {field.Offset}"));
}
