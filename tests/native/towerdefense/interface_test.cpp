// The library as a caller sees it: only towerdefense.h, through the shared library.

#include <gmock/gmock.h>

#include <array>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "towerdefense.h"

extern "C" int32_t abi_version_seen_from_c();
extern "C" int32_t creeps_drawn_by_the_example();

namespace {

using testing::StartsWith;
using Call = std::function<td_status()>;

class Interface : public testing::Test {
protected:
    void SetUp() override { ASSERT_EQ(create(&game_), TD_OK); }
    void TearDown() override { td_game_destroy(game_); }

    static td_status create(td_game* game) {
        const std::string map = "gold: 20\nS...E\n.....";
        return td_game_create(map.data(), static_cast<int32_t>(map.size()), TD_DIFFICULTY_EASY, 1,
                              game);
    }

    uint64_t hash() const {
        uint64_t value = 0;
        EXPECT_EQ(td_game_hash(game_, &value), TD_OK);
        return value;
    }

    td_game game_ = 0;
    td_refusal refusal_ = -1;
    int32_t count_ = -1;
    td_routes routes_{};
    td_build_preview preview_{};
};

TEST_F(Interface, CanBeCalledFromC) {
    EXPECT_EQ(abi_version_seen_from_c(), TD_ABI_VERSION);
}

TEST_F(Interface, TheHeadersExamplePlaysAGameToItsEnd) {
    EXPECT_GT(creeps_drawn_by_the_example(), 0);
}

TEST_F(Interface, NullStaleAndInventedHandlesAreErrorsEverywhere) {
    const td_game stale = game_;
    ASSERT_EQ(td_game_destroy(game_), TD_OK);
    ASSERT_EQ(create(&game_), TD_OK);
    td_summary summary;
    uint64_t value = 0;
    for (const td_game bad : {td_game{0}, stale, ~td_game{0}}) {
        EXPECT_THAT((std::vector{td_game_step(bad, 1),
                                 td_game_autoplay(bad, 1),
                                 td_game_build(bad, 1, 1, TD_TOWER_GUN, &refusal_),
                                 td_game_upgrade(bad, 1, 1, TD_BRANCH_A, &refusal_),
                                 td_game_undo(bad, &refusal_),
                                 td_game_continue_endless(bad, &refusal_),
                                 td_game_sell(bad, 1, 1, &refusal_),
                                 td_game_set_targeting(bad, 1, 1, TD_TARGETING_LAST, &refusal_),
                                 td_game_call_wave(bad, &refusal_),
                                 td_game_read_summary(bad, &summary),
                                 td_game_read_creeps(bad, nullptr, 0, &count_),
                                 td_game_read_towers(bad, nullptr, 0, &count_),
                                 td_game_read_projectiles(bad, nullptr, 0, &count_),
                                 td_game_take_events(bad, nullptr, 0, &count_),
                                 td_game_read_wave(bad, 1, nullptr, 0, &count_),
                                 td_game_read_map(bad, nullptr, 0, &count_),
                                 td_game_read_routes(bad, &routes_, nullptr, 0),
                                 td_game_preview_build(bad, 1, 1, TD_TOWER_GUN, &preview_, &routes_,
                                                       nullptr, 0),
                                 td_game_save(bad, nullptr, 0, &count_),
                                 td_game_hash(bad, &value),
                                 td_game_add_practice_creeps(bad, TD_CREEP_FAST, 1, 1),
                                 td_game_destroy(bad)}),
                    testing::Each(TD_ERROR_HANDLE));
        EXPECT_THAT(td_last_error(), StartsWith("game is "));
    }
}

TEST_F(Interface, ABadArgumentIsNamedAndChangesNothing) {
    const uint64_t before = hash();
    td_game other = 0;
    td_tower_stats stats;
    const char* text = nullptr;
    for (const auto& [name, call] : std::vector<std::pair<std::string, Call>>{
             {"refusal", [&] { return td_game_build(game_, 1, 1, TD_TOWER_GUN, nullptr); }},
             {"refusal", [&] { return td_game_call_wave(game_, nullptr); }},
             {"refusal", [&] { return td_refusal_text(99, &text); }},
             {"kind", [&] { return td_game_build(game_, 1, 1, TD_TOWER_KIND_COUNT, &refusal_); }},
             {"branch", [&] { return td_game_upgrade(game_, 1, 1, 3, &refusal_); }},
             {"label", [&] { return td_get_tower_label(TD_TOWER_GUN, TD_BRANCH_B, nullptr); }},
             {"preview",
              [&] { return td_game_preview_build(game_, 1, 1, 0, nullptr, &routes_, nullptr, 0); }},
             {"kind", [&] { return td_game_add_practice_creeps(game_, -1, 1, 1); }},
             {"count", [&] { return td_game_add_practice_creeps(game_, 0, TD_MAX_CREEPS + 1, 1); }},
             {"health", [&] { return td_game_add_practice_creeps(game_, 0, 1, 0); }},
             {"targeting", [&] { return td_game_set_targeting(game_, 1, 1, 4, &refusal_); }},
             {"ticks", [&] { return td_game_step(game_, -1); }},
             {"summary", [&] { return td_game_read_summary(game_, nullptr); }},
             {"creeps", [&] { return td_game_read_creeps(game_, nullptr, 1, &count_); }},
             {"capacity", [&] { return td_game_read_towers(game_, nullptr, -1, &count_); }},
             {"count", [&] { return td_game_take_events(game_, nullptr, 0, nullptr); }},
             {"wave",
              [&] { return td_game_read_wave(game_, TD_MAX_WAVE + 1, nullptr, 0, &count_); }},
             {"routes", [&] { return td_game_read_routes(game_, nullptr, nullptr, 0); }},
             {"level", [&] { return td_get_tower_stats(TD_TOWER_GUN, 0, 0, &stats); }},
             {"index", [&] { return td_builtin_map(td_builtin_map_count(), &text, &count_); }},
             {"difficulty", [&] { return td_game_create("SE", 2, 4, 1, &other); }},
             {"map_text", [&] { return td_game_create(nullptr, 2, 0, 1, &other); }},
             {"save_bytes", [&] { return td_game_load("", -1, &other); }},
             {"game", [&] { return create(nullptr); }},
         }) {
        EXPECT_EQ(call(), TD_ERROR_ARGUMENT) << name;
        EXPECT_THAT(td_last_error(), StartsWith(name + " "));
    }
    EXPECT_EQ(hash(), before);
    EXPECT_EQ(other, 0U);
}

TEST_F(Interface, EachThreadHasItsOwnError) {
    EXPECT_EQ(td_game_step(game_, -1), TD_ERROR_ARGUMENT);
    std::thread([] { EXPECT_EQ(td_game_step(0, 1), TD_ERROR_HANDLE); }).join();
    EXPECT_THAT(td_last_error(), StartsWith("ticks"));
}

TEST_F(Interface, ThreadsTakeTurnsOnOneGame) {
    const auto add_creeps = [&] {
        for (int i = 0; i < 2000; ++i) {
            EXPECT_EQ(td_game_add_practice_creeps(game_, TD_CREEP_FAST, 1, 1), TD_OK);
        }
    };
    std::thread other(add_creeps);
    add_creeps();
    other.join();
    td_game_read_creeps(game_, nullptr, 0, &count_);
    EXPECT_EQ(count_, 4000);
}

TEST_F(Interface, AShortArrayGetsWhatFitsAndLosesNoEvent) {
    td_game_build(game_, 1, 1, TD_TOWER_GUN, &refusal_);
    td_game_call_wave(game_, &refusal_);
    std::array<td_event, 2> events{};
    ASSERT_EQ(td_game_take_events(game_, events.data(), 1, &count_), TD_OK);
    EXPECT_EQ(count_, 2);
    EXPECT_EQ(events[0].kind, TD_EVENT_BUILT);
    EXPECT_EQ(events[1].amount, 0);
    td_game_take_events(game_, events.data(), 2, &count_);
    EXPECT_EQ(events[1].kind, TD_EVENT_WAVE_STARTED);
    td_game_take_events(game_, events.data(), 2, &count_);
    EXPECT_EQ(count_, 0);
}

TEST_F(Interface, ASaveShowsTheGameAsItIsNowWhateverWasAskedBefore) {
    const auto save = [&] {
        std::string bytes(10'000, ' ');
        EXPECT_EQ(td_game_save(game_, bytes.data(), 10'000, &count_), TD_OK);
        return bytes.substr(0, static_cast<std::size_t>(count_));
    };
    const std::string first = save();
    td_game_save(game_, nullptr, 0, &count_);
    td_game_save(game_, nullptr, 0, &count_);
    EXPECT_EQ(save(), first);
    EXPECT_EQ(save(), first);

    td_game_save(game_, nullptr, 0, &count_);
    td_game_build(game_, 1, 1, TD_TOWER_GUN, &refusal_);
    EXPECT_THAT(save(), testing::HasSubstr(R"("kind":"gun")"));
}

TEST_F(Interface, APreviewGivesTheRouteThatTheBuildThenMakes) {
    const uint64_t before = hash();
    std::array<td_cell, 5> previewed{};
    td_game_preview_build(game_, 2, 0, TD_TOWER_SNIPER, &preview_, &routes_, previewed.data(), 5);
    EXPECT_EQ(preview_.refusal, TD_REFUSAL_NOT_ENOUGH_GOLD);
    EXPECT_NEAR(routes_.routes[0].length_cells, 4.8284, 1e-4);
    EXPECT_EQ(hash(), before);

    std::array<td_cell, 5> built{};
    td_game_build(game_, 2, 0, TD_TOWER_GUN, &refusal_);
    td_game_read_routes(game_, &routes_, built.data(), 5);
    ASSERT_EQ(routes_.cell_count, 5);
    EXPECT_TRUE(std::ranges::equal(previewed, built,
                                   [](td_cell a, td_cell b) { return a.x == b.x && a.y == b.y; }));

    td_game_preview_build(game_, 2, 1, TD_TOWER_GUN, &preview_, &routes_, nullptr, 0);
    EXPECT_EQ(preview_.refusal, TD_REFUSAL_SEALS_SPAWN);
    EXPECT_EQ(routes_.route_count, 0);
}

}  // namespace
