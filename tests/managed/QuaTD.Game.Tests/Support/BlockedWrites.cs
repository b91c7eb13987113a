using QuaTD.Storage.Files;

namespace QuaTD.Tests.Support;

/// <summary>Makes every write fail, as a folder that may not be written to does.</summary>
internal sealed class BlockedWrites(TempFolder folder) : IDisposable
{
    private readonly DirectoryInfo _obstacle = Directory.CreateDirectory(folder[DataFolder.LockName]);

    public void Dispose() => _obstacle.Delete();
}
