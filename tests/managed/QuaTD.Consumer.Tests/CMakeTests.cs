using System.Formats.Tar;
using System.IO.Compression;

namespace QuaTD.Consumer.Tests;

public sealed class CMakeTests : IDisposable
{
    private const string Page = "docs/c-interface.md";

    // build.cmd finds Visual Studio's CMake, which is not on PATH.
    private static readonly string s_cmake = Environment.GetEnvironmentVariable("QUATD_CMAKE") ?? "cmake";

    private static readonly string[] s_windowsTarget = OperatingSystem.IsWindows()
        ? ["-A", "x64"]
        : ["-G", "Ninja", "--toolchain", Path.Combine(Workspace.Repository, "cmake/toolchains/mingw.cmake")];

    private readonly Workspace _space = new();

    [Fact]
    public void A_project_builds_and_runs_from_an_install_as_the_manual_says()
    {
        string[] commands = Manual.Snippet(Page, "--install").Split('\n', StringSplitOptions.RemoveEmptyEntries);
        commands[0] += OperatingSystem.IsWindows() ? "" : $" {Manual.Inline(Page, "--toolchain")}";
        string clone = _space.Clone();
        foreach (string command in commands)
        {
            string[] words = [.. command.Split(' ').Select(word => word switch { "cmake" => s_cmake, "<prefix>" => _space["installed"], _ => word })];
            _space.Run(s_cmake, ["-E", "chdir", clone, .. words]);
        }
        Assert.All(
            Directory.GetFiles(_space["installed"], "*", SearchOption.AllDirectories),
            file => Assert.Matches("gameloop|QuaTDConfig", Path.GetFileName(file)));

        Configure(Manual.Inline(Page, "find_package("), $"-DCMAKE_PREFIX_PATH={_space["installed"]}", $"-DCMAKE_FIND_ROOT_PATH={_space["installed"]}");
        BuildAndRun();
    }

    [Fact]
    public void A_project_builds_and_runs_from_a_copy_as_the_manual_says_without_the_game_or_the_tests()
    {
        Directory.CreateDirectory(_space["app/extern"]);
        Directory.Move(_space.Clone(), _space["app/extern/QuaTD"]);
        Configure(Manual.Snippet(Page, "FetchContent_Declare"), Mirror());
        BuildAndRun();

        Assert.True(Directory.Exists(_space["build/_deps/gsl-src"]));
        Assert.Equal(["gameloop", "pixels"], Directory.GetDirectories(_space["build/_deps/quatd-build/native"]).Select(Path.GetFileName).Order());
        Assert.False(Directory.Exists(_space["build/_deps/quatd-build/tests"]));
    }

    [Fact]
    public void A_git_url_gives_the_same_target_as_a_copy()
    {
        Configure($"""
            include(FetchContent)
            FetchContent_Declare(QuaTD GIT_REPOSITORY "{new Uri(_space.Clone()).AbsoluteUri}" GIT_TAG main)
            FetchContent_MakeAvailable(QuaTD)
            """);

        Assert.Equal(["gameloop", "pixels"], Directory.GetDirectories(_space["build/_deps/quatd-build/native"]).Select(Path.GetFileName).Order());
    }

    [Fact]
    public void Our_own_tests_and_tools_build_from_fetched_dependencies()
    {
        Assert.SkipWhen(OperatingSystem.IsWindows(), "Every build on Windows fetches them.");
        _space.Run(s_cmake, ["-S", Workspace.Repository, "-B", "build", .. s_windowsTarget, .. Mirror()]);
        _space.Run(s_cmake, "--build", "build", "--target", "gameloop_thread_tests", "tdsim");

        Assert.Contains("PASSED", _space.RunOnWindows("build/bin/gameloop_thread_tests.exe"));
        Assert.Superset(
            new HashSet<string?> { "gsl-src", "json-src", "xsimd-src", "googletest-src" },
            Directory.GetDirectories(_space["build/_deps"]).Select(Path.GetFileName).ToHashSet());
    }

    public void Dispose() => _space.Dispose();

    private void Configure(string howToGetIt, params string[] options)
    {
        _space.AddProgram("app", "frames.c");
        _space.Write("app/CMakeLists.txt", $"""
            cmake_minimum_required(VERSION 3.25)
            project(App C)
            {howToGetIt}
            add_executable(app frames.c)
            set_target_properties(app PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:{_space["out"]}>")
            {Manual.Snippet(Page, "target_link_libraries")}
            """);
        _space.Run(s_cmake, ["-S", "app", "-B", "build", .. s_windowsTarget, .. options]);
    }

    private void BuildAndRun()
    {
        _space.Run(s_cmake, "--build", "build");
        Assert.Equal("10 frames in 64 bits", _space.RunOnWindows("out/app.exe"));
    }

    // Hides Debian's copies of the dependencies, and serves them as releases instead.
    private string[] Mirror()
    {
        if (OperatingSystem.IsWindows())
        {
            return [];
        }
        Release("microsoft/GSL", "v4.0.0", "/usr/include/gsl", "include/gsl");
        Release("nlohmann/json", "v3.11.2", "/usr/include/nlohmann", "include/nlohmann");
        Release("xtensor-stack/xsimd", "14.2.0", "/usr/include/xsimd", "include/xsimd");
        Release("google/googletest", "release-1.12.1", "/usr/src/googletest", ".");
        return [$"-DQUATD_DEPENDENCY_HOST={new Uri(_space["mirror"]).AbsoluteUri}", "-DCMAKE_IGNORE_PATH=/usr/include;/usr/src/googletest"];
    }

    private void Release(string repository, string tag, string installed, string within)
    {
        string archive = _space[$"mirror/{repository}/archive/refs/tags/{tag}.tar.gz"];
        Directory.CreateDirectory(Path.GetDirectoryName(archive)!);
        using TarWriter tar = new(new GZipStream(File.Create(archive), CompressionLevel.Fastest));
        foreach (string file in Directory.GetFiles(installed, "*", SearchOption.AllDirectories))
        {
            tar.WriteEntry(file, Path.Join(tag, within, Path.GetRelativePath(installed, file)));
        }
    }
}
