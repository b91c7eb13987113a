#include "tdsim.hpp"

#include <gmock/gmock.h>

#include <map>
#include <random>

#ifndef _WIN32
#include <sys/resource.h>

#include <csignal>
#endif

#include "pages.hpp"
#include "save.hpp"
#include "scenes.hpp"

namespace quatd::td::test {
namespace {

using testing::HasSubstr;

class Tdsim : public testing::Test {
protected:
    void SetUp() override { std::filesystem::create_directory(folder_); }
    void TearDown() override { std::filesystem::remove_all(folder_); }

    std::string write(std::u8string_view name, std::string_view text) const {
        std::ofstream(folder_ / name, std::ios::binary) << text;
        return path(name);
    }

    std::string path(std::u8string_view name) const {
        const std::u8string whole = (folder_ / name).u8string();
        return {whole.begin(), whole.end()};
    }

    int run(const std::vector<std::string>& arguments) {
        out_.str("");
        errors_.str("");
        return cli::run(arguments, out_, errors_);
    }

    std::filesystem::path folder_ = std::filesystem::temp_directory_path() /
                                    ("tdsim-test-" + std::to_string(std::random_device()()));
    std::ostringstream out_;
    std::ostringstream errors_;
};

TEST_F(Tdsim, CheckPrintsEachSpawnsRoute) {
    EXPECT_EQ(run({"check", write(u8"forêt 地図.txt", "S..\n..E\n#S#")}), 0);
    EXPECT_EQ(out_.str(), "route: 2.414\nroute: 2.000\n");
}

TEST_F(Tdsim, ABadMapGivesItsFileLineAndCause) {
    const std::string file = write(u8"bad.txt", "S.E\n.?.");
    EXPECT_EQ(run({"check", file}), 1);
    EXPECT_THAT(errors_.str(), HasSubstr(file + ": line 2: unknown character '?'"));
    EXPECT_EQ(out_.str(), "");
}

TEST_F(Tdsim, AFileThatIsNoMapIsNamed) {
    for (const auto& [file, cause] : {std::pair{path(u8"meadow.txt"), "no such file"},
                                      {path(u8"."), "is a folder"},
                                      {write(u8"big", std::string(1 << 20, '.')), "larger than"}}) {
        EXPECT_EQ(run({"check", file}), 1);
        EXPECT_THAT(errors_.str(), HasSubstr(cause));
    }
}

TEST_F(Tdsim, AWrongCommandLineGetsTheUsage) {
    for (const auto& arguments :
         std::vector<std::vector<std::string>>{{},
                                               {"play", "meadow"},
                                               {"check"},
                                               {"check", "my", "map.txt"},
                                               {"bot", "meadow", "--only"},
                                               {"bot", "meadow", "--only", "laser"},
                                               {"bot", "meadow", "--until-wave", "31"},
                                               {"bot", "meadow", "--only", "gun,"},
                                               {"bot", "meadow", "--seed", "-1"},
                                               {"bot", "meadow", "--zigzag", "--juggle"},
                                               {"bot", "meadow", "--fast"}}) {
        EXPECT_EQ(run(arguments), 2);
        EXPECT_THAT(errors_.str(), HasSubstr("Usage:"));
    }
}

TEST_F(Tdsim, NamesMayHaveTheCapitalsThatTheGameGivesThem) {
    ASSERT_EQ(
        run({"bot", "meadow", "--difficulty", "hard", "--only", "gun,flak", "--until-wave", "2"}),
        0);
    const std::string expected = out_.str();
    EXPECT_EQ(
        run({"bot", "Meadow", "--difficulty", "Hard", "--only", "Gun,FLAK", "--until-wave", "2"}),
        0);
    EXPECT_EQ(out_.str(), expected);
}

TEST_F(Tdsim, TheManualsExampleSessionGoesAsPrinted) {
    const std::vector<std::string> blocks = code_blocks(read_page("maps.md"));
    ASSERT_EQ(blocks.size(), 2U) << "a new block needs a test";
    write(u8"ford.txt", blocks[0]);
    std::string typo = blocks[0];
    typo.at(typo.find("#.........#") + 3) = 'o';
    write(u8"typo.txt", typo);

    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(folder_);
    std::string session;
    for (const std::string& line : split(blocks[1], '\n')) {
        if (constexpr std::string_view prompt = "$ tdsim "; line.starts_with(prompt)) {
            run(split(line.substr(prompt.size()), ' '));
            session += line + "\n" + out_.str() + errors_.str();
        }
    }
    std::filesystem::current_path(before);
    EXPECT_EQ(session, blocks[1]);
}

TEST_F(Tdsim, TheManualAndTheUsageListTheSameOptionsAndEachIsTaken) {
    const std::map<std::string, std::string> values{{"TOWERS", "gun,cannon,flak"},
                                                    {"NAME", "expert"},
                                                    {"PERCENT", "10000"},
                                                    {"NUMBER", "0"},
                                                    {"WAVE", "1"},
                                                    {"FILE", path(u8"new.json")}};
    run({"--help"});
    const std::string usage = out_.str();
    const std::vector<Row> options = table_rows(read_page("maps.md"), "Option");
    for (const Row& row : options) {
        const std::string option = code_spans(row.at(0)).at(0);
        EXPECT_THAT(usage, HasSubstr("\n  " + option + " "));
        const std::vector<std::string> words = split(option, ' ');
        std::vector<std::string> arguments{"bot", "meadow", "--until-wave", "1", words[0]};
        if (words.size() > 1) {
            arguments.push_back(values.at(words[1]));
        }
        EXPECT_EQ(run(arguments), 0) << option;
    }
    EXPECT_EQ(std::ssize(options),
              std::ranges::count_if(split(usage, '\n'), [](const std::string& line) {
                  return line.starts_with("  --");
              }));
}

TEST_F(Tdsim, TheBotPlaysToTheEndEvenWithNowhereToBuild) {
    EXPECT_EQ(run({"bot", write(u8"road.txt", "S==E")}), 0);
    EXPECT_THAT(out_.str(), HasSubstr("result: lost at wave"));
}

TEST_F(Tdsim, TheBotSavesWhereItStopsAndOverwritesNothing) {
    const std::vector<std::string> arguments{"bot",  "canyon", "--until-wave",  "3", "--difficulty",
                                             "hard", "--save", path(u8"é.json")};
    ASSERT_EQ(run(arguments), 0);
    const World world = read_save(read_file(folder_ / u8"é.json"));
    EXPECT_EQ(world.state.wave, 3);
    EXPECT_EQ(world.state.difficulty, Difficulty::hard);
    EXPECT_FALSE(world.state.creeps.empty());

    write(u8"é.json", "precious");
    EXPECT_EQ(run(arguments), 1);
    EXPECT_EQ(read_file(folder_ / u8"é.json"), "precious");
    EXPECT_EQ(out_.str(), "") << "it should not play first";
}

TEST_F(Tdsim, TheBotTakesItsStyleFromTheOptions) {
    ASSERT_EQ(run({"bot", "meadow", "--zigzag", "--rush", "--only", "gun,flak", "--endless",
                   "--difficulty", "easy", "--health", "1", "--seed", "18446744073709551615",
                   "--until-wave", "32", "--save", path(u8"end.json")}),
              0);
    const State state = read_save(read_file(folder_ / "end.json")).state;
    EXPECT_EQ(std::tuple(state.wave, state.endless, state.seed), std::tuple(32, true, UINT64_MAX));
    EXPECT_LT(state.tick, 31 * kBreakTicks);
    EXPECT_TRUE(std::ranges::all_of(state.towers, [](const Tower& tower) {
        return tower.kind == TowerKind::gun || tower.kind == TowerKind::flak;
    }));
}

// Takes any text, as a buffered file does, and finds out about a full disk only when flushed.
class Pipe : public std::stringbuf {
public:
    explicit Pipe(std::size_t good_flushes) : good_flushes_(good_flushes) {}

    std::vector<std::ptrdiff_t> lines_at_each_flush;

protected:
    int sync() override {
        lines_at_each_flush.push_back(std::ranges::count(view(), '\n'));
        return lines_at_each_flush.size() <= good_flushes_ ? 0 : -1;
    }

private:
    std::size_t good_flushes_;
};

TEST_F(Tdsim, OutputThatCannotBeWrittenIsAFailure) {
    for (const auto& arguments : std::vector<std::vector<std::string>>{
             {"check", "meadow"}, {"--help"}, {"bot", "meadow"}}) {
        Pipe full(0);
        std::ostream out(&full);
        errors_.str("");
        EXPECT_EQ(cli::run(arguments, out, errors_), 1);
        EXPECT_THAT(errors_.str(), HasSubstr("standard output: cannot be written"));
    }
}

TEST_F(Tdsim, EachWavesLineIsSentAsTheWaveEnds) {
    Pipe closing(3);
    std::ostream out(&closing);
    EXPECT_EQ(cli::run(std::vector<std::string>{"bot", "meadow"}, out, errors_), 1);
    EXPECT_THAT(closing.lines_at_each_flush, testing::ElementsAre(2, 3, 4, 5));
}

#ifndef _WIN32
TEST_F(Tdsim, ASaveThatDoesNotFitOnTheDiskLeavesNoFile) {
    const std::vector<std::string> arguments{"bot", "meadow", "--until-wave",
                                             "1",   "--save", path(u8"a.json")};
    rlimit usual{};
    ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &usual), 0);
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    for (const rlim_t room : {0U, 100U}) {
        const rlimit small{room, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        const int status = run(arguments);
        setrlimit(RLIMIT_FSIZE, &usual);
        EXPECT_EQ(status, 1);
        EXPECT_THAT(errors_.str(), HasSubstr("a.json: cannot be written: File too large"));
        EXPECT_TRUE(std::filesystem::is_empty(folder_));
    }
    std::signal(SIGXFSZ, handler);
    EXPECT_EQ(run(arguments), 0);
}
#endif

}  // namespace
}  // namespace quatd::td::test
