#include "tdsim.hpp"

#include <gmock/gmock.h>

#include <random>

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
                                               {"bot", "meadow", "--fast"}}) {
        EXPECT_EQ(run(arguments), 2);
        EXPECT_THAT(errors_.str(), HasSubstr("Usage:"));
    }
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
}

}  // namespace
}  // namespace quatd::td::test
