using System.ComponentModel;
using System.Runtime.InteropServices;

namespace QuaTD.Loop.Native;

internal enum Status
{
    Ok,
    InvalidArgument,
    InvalidHandle,
    WrongThread,
    SystemError,
    InvalidState,
}

internal static class StatusExtensions
{
    /// <summary>The one place where the DLL's failures become exceptions. <paramref name="argument"/> replaces the name that it has in C.</summary>
    public static void ThrowIfFailed(this Status status, string? argument = null)
    {
        if (status != Status.Ok)
        {
            throw ToException(status, argument);
        }
    }

    /// <summary>Whether the failure was this argument's, by its name in C.</summary>
    public static bool Blames(this Status status, string argument) =>
        status == Status.InvalidArgument && Marshal.PtrToStringAnsi(Imports.gl_last_error_argument()) == argument;

    private static Exception ToException(Status status, string? argument)
    {
        string message = Marshal.PtrToStringAnsi(Imports.gl_last_error()) ?? "";
        return status switch
        {
            Status.InvalidArgument => OutOfRange(argument ?? Marshal.PtrToStringAnsi(Imports.gl_last_error_argument())),
            Status.InvalidHandle => new ObjectDisposedException(null, message),
            Status.WrongThread => new InvalidOperationException($"The {message}."),
            Status.InvalidState => new InvalidOperationException($"The call was refused: {message}."),
            _ => new Win32Exception(message),
        };
    }

    private static ArgumentOutOfRangeException OutOfRange(string? argument) =>
        new(argument, $"{argument} {Marshal.PtrToStringAnsi(Imports.gl_last_error_cause())}");
}
