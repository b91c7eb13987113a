using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;

namespace QuaTD.Consumer.Tests;

/// <summary>What a DLL says of itself, for a processor that cannot run it.</summary>
internal sealed class PortableExecutable(Stream file) : IDisposable
{
    private readonly PEReader _reader = new(file, PEStreamOptions.PrefetchEntireImage);

    public Machine Machine => _reader.PEHeaders.CoffHeader.Machine;

    public IEnumerable<string> Exports
    {
        get
        {
            int table = _reader.PEHeaders.PEHeader!.ExportTableDirectory.RelativeVirtualAddress;
            (int count, int names) = (NumberAt(table + 24), NumberAt(table + 32));
            return Enumerable.Range(0, count).Select(index => TextAt(NumberAt(names + (4 * index))));
        }
    }

    public IEnumerable<string> ImportedDlls
    {
        get
        {
            int table = _reader.PEHeaders.PEHeader!.ImportTableDirectory.RelativeVirtualAddress;
            return Enumerable.Range(0, int.MaxValue).Select(index => NumberAt(table + (20 * index) + 12)).TakeWhile(name => name != 0).Select(TextAt);
        }
    }

    public void Dispose() => _reader.Dispose();

    private int NumberAt(int address) => _reader.GetSectionData(address).GetReader().ReadInt32();

    private string TextAt(int address)
    {
        BlobReader bytes = _reader.GetSectionData(address).GetReader();
        return bytes.ReadUTF8(bytes.IndexOf(0));
    }
}
