using System.Text.RegularExpressions;

namespace QuaTD.Consumer.Tests;

/// <summary>Reads the manual's code blocks, so that tests run them as written.</summary>
internal static partial class Manual
{
    public static string[] Pages { get; } =
    [
        "README.md",
        "interop/QuaTD.Loop/README.md",
        .. Directory.GetFiles(Path.Combine(Workspace.Repository, "docs"), "*.md").Select(path => $"docs/{Path.GetFileName(path)}"),
    ];

    public static string Text(string page) => File.ReadAllText(Path.Combine(Workspace.Repository, page)).ReplaceLineEndings("\n");

    public static IEnumerable<string> Snippets(string page, string language) =>
        Block().Matches(Text(page)).Where(block => block.Groups[1].Value == language).Select(block => block.Groups[2].Value);

    /// <summary>The page's one block that holds these words.</summary>
    public static string Snippet(string page, string words) =>
        Block().Matches(Text(page)).Select(block => block.Groups[2].Value).Single(code => code.Contains(words, StringComparison.Ordinal));

    /// <summary>The page's one piece of code within a sentence that holds these words.</summary>
    public static string Inline(string page, string words) =>
        Block().Replace(Text(page), "").Split('`').Where((_, index) => index % 2 == 1).Single(code => code.Contains(words, StringComparison.Ordinal));

    [GeneratedRegex(@"^```(\w*)\n(.*?)^```", RegexOptions.Singleline | RegexOptions.Multiline)]
    private static partial Regex Block();
}
