namespace QuaTD.Storage.Files;

internal static class FileFailure
{
    private const int SharingViolation = unchecked((int)0x80070020);
    private const int LockViolation = unchecked((int)0x80070021);

    /// <summary>Whether an exception is about a file or its contents, and so for the player to read.</summary>
    public static bool IsFileFailure(this Exception error) => error is IOException or UnauthorizedAccessException or InvalidDataException;

    public static bool IsSharingViolation(this Exception error) => error.HResult is SharingViolation or LockViolation;

    /// <summary>Windows also denies access to a file that is open while it is to be replaced, or that is being deleted.</summary>
    public static bool MayBeTemporary(this Exception error) => error.IsSharingViolation() || error is UnauthorizedAccessException;

    /// <summary>A sentence with the file and the cause, which some of .NET's own messages lack.</summary>
    public static string Explain(this Exception error, string path, string cannotBe)
    {
        string name = Path.GetFileName(path);
        return error switch
        {
            _ when error.IsSharingViolation() => $"{name} is in use by another program.",
            UnauthorizedAccessException => $"{name} is in use by another program, or is protected.",
            _ => $"{name} cannot be {cannotBe}. {error.Message}",
        };
    }
}
