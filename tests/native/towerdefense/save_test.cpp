#include <gmock/gmock.h>

#include "bot/bot.hpp"
#include "fuzz/readers.hpp"
#include "save_readers.hpp"
#include "save_writer.hpp"
#include "scenes.hpp"

namespace quatd::td::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

// Has creeps, a shot in flight, a sale under way and a wave still entering.
std::string busy_save() {
    World world = start(kField);
    must_build(world, {2, 0});
    must_build(world, {9, 1});
    call_wave(world);
    sell(world, {9, 1});
    step(world, 50);
    step_until_event(world, TD_EVENT_SHOT);
    return write_save(world.state);
}

std::string load_error_of(std::string_view save) {
    return failure_of(TD_ERROR_SAVE, [&] { read_save(save); });
}

// Each fixture was written by its release. Never write one again: a later format gets a
// fixture of its own. Nothing here depends on the balance tables.
TEST(Save, VersionOneStillOpensAndPlaysOn) {
    World world = read_save(read_file(fixture("version-1.json")));
    const State& state = world.state;
    EXPECT_EQ(state.map.name, "Crossroads");
    EXPECT_EQ(state.wave, 15);
    EXPECT_EQ(state.tick, 29080);
    EXPECT_EQ(state.gold, 134);
    EXPECT_EQ(state.score, 17990);
    EXPECT_EQ(state.entering.size(), 1U);
    EXPECT_EQ(state.projectiles.size(), 6U);
    ASSERT_EQ(state.towers.size(), 73U);
    EXPECT_EQ(state.towers.front().sale_ticks_left, 10);
    ASSERT_EQ(state.creeps.size(), 15U);
    EXPECT_EQ(state.creeps.front().health, 335);
    EXPECT_EQ(std::tuple(state.score_scale, state.seed, state.stars), std::tuple(1, 1U, 0));
    EXPECT_EQ(read_save(write_save(state)).state.score_scale, 1);
    step(world, 300);
    EXPECT_EQ(std::ranges::count(world.events, TD_EVENT_TURNED_BACK, &Event::kind), 0);
    autoplay(world, {}, INT32_MAX);
    EXPECT_EQ(state.outcome, Outcome::won);
}

TEST(Save, AVersionOneSaveKeepsEveryFieldThatItHad) {
    for (const char* name : {"version-1.json", "version-1-won.json"}) {
        const std::string old = read_file(fixture(name));
        const json rewritten = json::parse(write_save(read_save(old).state));
        for (const json& change : json::diff(json::parse(old)["state"], rewritten["state"])) {
            EXPECT_EQ(change["op"], "add") << change;
        }
    }
}

TEST(Save, AVersionOneWinHasItsStarsAndSeedAndGoesOnAtItsOldStrengthAndScale) {
    World world = read_save(read_file(fixture("version-1-won.json")));
    const State& state = world.state;
    EXPECT_EQ(std::tuple(state.difficulty, state.seed, state.stars),
              std::tuple(Difficulty::hard, 20270102U, 2));
    EXPECT_EQ(std::pair(state.health_percent, state.growth_percent), std::pair(130, 0));
    const std::int64_t score = state.score;
    const std::int32_t gold = state.gold;
    ASSERT_EQ(continue_endless(world), TD_REFUSAL_NONE);
    call_wave(world);
    EXPECT_GT(state.gold, gold);
    EXPECT_EQ(state.score - score, 10 * (state.gold - gold));
}

TEST(Save, VersionTwoStillOpensUnchanged) {
    const std::string save = read_file(fixture("version-2.json"));
    const World world = read_save(save);
    EXPECT_EQ(std::tuple(world.state.wave, world.state.endless, world.state.seed),
              std::tuple(33, true, UINT64_MAX));
    EXPECT_EQ(write_state(world.state, 2), json::parse(save)["state"].dump());
}

TEST(Save, NumbersThatTodaysTablesCouldNotGiveStillLoad) {
    json save = json::parse(busy_save());
    json& state = save["state"];
    state["towers"][0]["reload_ticks"] = 9000;
    state["towers"][0]["invested"] = 1;
    state["creeps"][0]["max_health"] = 777'777;
    state["wave"] = kWaveCount + 5;
    World world = read_save(signed_again(save));
    step_until_event(world, TD_EVENT_WON);
    EXPECT_EQ(world.state.outcome, Outcome::won);
}

TEST(Save, AnEditorsLayoutDoesNoHarm) {
    const std::string save = busy_save();
    const std::string edited = "\xEF\xBB\xBF" + json::parse(save).dump(2) + "\r\n";
    EXPECT_EQ(write_save(read_save(edited).state), save);
}

TEST(Save, WhatAnyReleaseWroteIsReadTheQuickWayAndGivesTheSameGame) {
    for (const std::string& save :
         {busy_save(),
          write_save(start(R"(name: é \n","\)"
                           "\nSE")
                         .state),
          read_file(fixture("version-1.json")), read_file(fixture("version-1-won.json")),
          read_file(fixture("version-2.json"))}) {
        const SavedState quick = read_unedited_save(save).value_or(SavedState{});
        const SavedState slow = read_json_save(save);
        EXPECT_EQ(quick.version, slow.version);
        EXPECT_EQ(write_save(quick.state), write_save(slow.state));
    }
}

TEST(Save, ARightChecksumDoesNotLetAWrongValueIn) {
    const auto error_after = [](auto change) {
        State state = read_save(busy_save()).state;
        change(state);
        return load_error_of(write_save(state));
    };
    EXPECT_THAT(error_after([](State& state) { state.towers[0].level = 5; }),
                HasSubstr("towers[0].level is not"));
    EXPECT_THAT(error_after([](State& state) { state.creeps[1].to.y = -1; }),
                HasSubstr("creeps[1].to is not"));
    EXPECT_THAT(error_after([](State& state) { state.map.lives = 0; }), HasSubstr("map is wrong"));
    EXPECT_THAT(
        error_after([](State& state) { state.entering.resize(17, {.count = 1, .health = 1}); }),
        HasSubstr("entering is not a list of at most 16"));
}

TEST(Save, EveryTruncationAndEveryChangedByteIsNoticed) {
    const std::string save = busy_save();
    for (std::size_t i = 0; i + 1 < save.size(); ++i) {
        EXPECT_THROW(read_save(save.substr(0, i)), StatusError) << i;
        std::string changed = save;
        changed[i] = static_cast<char>(changed[i] ^ 1);
        EXPECT_THROW(read_save(changed), StatusError) << i;
    }
    EXPECT_THAT(load_error_of(save.substr(0, 200)), HasSubstr("cut short"));
}

TEST(Save, OtherFilesAreNamedForWhatTheyAre) {
    EXPECT_EQ(load_error_of(""), "the save is empty");
    EXPECT_EQ(load_error_of(kField), "this is not a Qua TD save");
    EXPECT_THAT(load_error_of(std::string(TD_MAX_SAVE_BYTES + 1, ' ')),
                HasSubstr("larger than a save"));
    EXPECT_THAT(load_error_of(R"({"format":"Qua TD save","state":)" + std::string(100'000, '[')),
                HasSubstr("holds more than a game can"));
}

TEST(Save, ANewerOneSaysSo) {
    EXPECT_THAT(failure_of(TD_ERROR_NEWER_SAVE,
                           [] { read_save(R"({"format":"Qua TD save","version":3,"new":[]})"); }),
                HasSubstr("newer Qua TD (format 3"));
}

TEST(Save, EachInconsistencyIsNamed) {
    struct Edit {
        const char* path;
        const char* value;
        const char* message;
    };
    const json good = json::parse(busy_save());
    for (const auto& [path, value, message] : std::initializer_list<Edit>{
             {"/gold", "-1", "gold is not a whole number from 0"},
             {"/gold", "1.5", "gold is not a whole number"},
             {"/creeps/0/offset/0", "18446744073709551615", "offset is not a whole number"},
             {"/map", R"("S#E")", "map is wrong: line 1"},
             {"/random", R"("xyz")", "random is not 16 hexadecimal digits"},
             {"/towers/1", "7", "towers[1].aim is missing"},
             {"/towers/0/kind", R"("laser")", "towers[0].kind has an unknown value"},
             {"/towers/0/level", "5", "towers[0].level is not a whole number from 1 to 4"},
             {"/towers/0/level", "4", "branch does not match its level"},
             {"/creeps/0/spawn", "1", "a creep is from no spawn"},
             {"/creeps/0/brittle_percent", "1", "brittle for no time"},
             {"/stars", "1", "the stars do not match the outcome"},
             {"/towers/0/cell", "[0,1]", "a tower is not on open ground"},
             {"/towers/0/cell", "[9,1]", "two towers share a cell"},
             {"/towers/1/sale_ticks", "1", "a sale's time is impossible"},
             {"/creeps/0/to", "[99,0]", "a creep is off the map"},
             {"/creeps/0/to", "[12,1]", "a creep steps further than one cell"},
             {"/creeps/0/progress", "50000", "past the end of its step"},
             {"/creeps/0/health", "999999", "health is impossible"},
             {"/creeps/0/kind", R"("flying")", "a flyer is not bound for an exit"},
             {"/creeps/1/id", "1", "a creep has a wrong id"},
             {"/projectiles/0/ticks_left", "999", "a shot's time is impossible"},
             {"/lives", "0", "the lives do not match the outcome"},
             {"/outcome", R"("won")", "won with creeps to come"},
             {"/wave", "0", "before the first"},
         }) {
        json save = good;
        save["state"][json::json_pointer(path)] = json::parse(value);
        EXPECT_THAT(load_error_of(signed_again(save)), HasSubstr(message)) << path;
    }
}

TEST(Save, ASealedSpawnOrABuriedCreepIsRefused) {
    World world = start("S..E");
    world.state.towers.emplace_back().cell = {2, 0};
    EXPECT_THAT(load_error_of(write_save(world.state)), HasSubstr("a spawn is sealed"));

    world = start(kField);
    put_creep(world, CreepKind::normal, {4, 1});
    world.state.towers.emplace_back().cell = {5, 1};
    EXPECT_THAT(load_error_of(write_save(world.state)), HasSubstr("a creep is inside a tower"));
}

TEST(Fuzzing, TheKeptInputsKeepEveryPromise) {
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(fixture("fuzz"))) {
        const std::string bytes = read_file(entry.path());
        EXPECT_NO_THROW(exercise_map_reader(bytes)) << entry.path();
        EXPECT_NO_THROW(exercise_save_reader(bytes)) << entry.path();
        ++files;
    }
    EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace quatd::td::test
