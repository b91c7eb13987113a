using QuaTD.Sound;
using QuaTD.Storage;

namespace QuaTD;

internal static class Program
{
    /// <summary>QuaTD.exe [MAP]</summary>
    [STAThread]
    private static void Main(string[] arguments)
    {
        ApplicationConfiguration.Initialize();
        using Shell shell = new(new PlayerData(PlayerData.DefaultFolder));
        if (arguments is [var map, ..] && !string.IsNullOrWhiteSpace(map))
        {
            shell.OpenMap(map);
        }
        using Speaker speaker = new(shell.Sound.Mixer);
        using GameWindow window = new(shell);
        Application.Run(window);
    }
}
