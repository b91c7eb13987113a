namespace QuaTD.Storage.Files;

/// <summary>
/// What reading a file found: a value, a problem, or neither if there is no such file.
/// A busy file could not be opened, so it may well be whole. Any other with a problem is damaged.
/// </summary>
internal sealed record Reading<T>(string Path, T? Value = null, string? Problem = null, bool IsBusy = false)
    where T : class
{
    public bool IsDamaged => Problem is not null && !IsBusy;

    public bool IsMissing => Value is null && Problem is null;
}
