// Whatever is written can be read back, and what is not a save is refused cheaply.

#include <gmock/gmock.h>

#include <set>

#include "random_player.hpp"
#include "save.hpp"
#include "save_fields.hpp"
#include "save_outline.hpp"
#include "scenes.hpp"

namespace quatd::td::test {
namespace {

using testing::HasSubstr;

// Raises the numbers that it is told to, in every record, to the top of their range.
template <typename Wanted>
struct Maximiser {
    Wanted wanted;
    std::string path;

    template <typename Value, typename Form>
    void operator()(Field field, Value& value, Form form) {
        const std::string name = path + std::string(field.name);
        if constexpr (std::same_as<Form, form::Number>) {
            value = wanted(name) ? static_cast<Value>(form.high) : value;
        } else if constexpr (std::same_as<Form, form::Pair>) {
            const auto high = static_cast<std::int32_t>(form.each.high);
            value = wanted(name) ? Value{high, high} : value;
        } else if constexpr (std::same_as<Form, form::List>) {
            Maximiser inner{wanted, name + "."};
            for (auto& record : value) {
                fields(inner, record);
            }
        }
    }
};

template <typename Wanted>
State maximised(State state, Wanted wanted) {
    Maximiser<Wanted> maximiser{wanted, ""};
    fields(maximiser, state);
    return state;
}

// Kills, leaks, splits, heals, slows, boosts and sales all follow within seconds.
World battle() {
    World world = start(std::string("lives: 10000\n").append(kField));
    must_raise(world, {3, 0}, TowerKind::frost, TD_TOWER_LEVELS, Branch::b);
    must_raise(world, {4, 0}, TowerKind::gun, 3);
    must_build(world, {5, 0}, TowerKind::beacon);
    must_build(world, {9, 2});
    world.state.wave = 11;
    call_wave(world);
    sell(world, {9, 2});
    for (const CreepSpec& creep : kCreeps) {
        add_practice_creeps(world, creep.kind, 4, 300);
    }
    step(world, 40);
    step_until_event(world, TD_EVENT_SHOT);
    return world;
}

// False if a game cannot be in that state in the first place.
bool plays_on_and_reloads(const State& state) {
    std::optional<World> world;
    try {
        world = read_save(write_save(state));
    } catch (const StatusError& error) {
        EXPECT_THAT(error.what(), HasSubstr("inconsistent"));
        return false;
    }
    Random random{1};
    for (int round = 0; round < 3; ++round) {
        step(*world, 1);
        for (int turn = 0; turn < 15 * round; ++turn) {
            play_at_random(*world, random);
        }
        EXPECT_EQ(state_hash(read_save(write_save(world->state)).state), state_hash(world->state));
    }
    return true;
}

TEST(SaveLimits, AGameWithAnyNumberAtItsMaximumSavesWhatLoads) {
    const State state = battle().state;
    std::set<std::string> names;
    maximised(state,
              [&](const std::string& name) { return names.insert(name).first == names.end(); });
    std::set<std::string> possible;
    for (const std::string& name : names) {
        SCOPED_TRACE(name);
        if (plays_on_and_reloads(
                maximised(state, [&](const auto& each) { return each == name; }))) {
            possible.insert(name);
        }
    }
    EXPECT_THAT(possible, testing::IsSupersetOf({"tick", "last_creep_id", "score", "gold", "kills",
                                                 "leaks", "wave", "wave_sales", "creeps.walked",
                                                 "towers.damage_dealt", "towers.invested"}));
    EXPECT_TRUE(plays_on_and_reloads(
        maximised(state, [&](const std::string& name) { return possible.contains(name); })));
}

TEST(SaveLimits, WhenCreepIdsRunOutTowersKeepTheirTargets) {
    World fresh = battle();
    World old = fresh;
    old.state.last_creep_id = kMaxAmount;
    step(fresh, 200);
    step(old, 200);
    EXPECT_LT(old.state.last_creep_id, 1000);
    EXPECT_EQ(old.state.kills, fresh.state.kills);
    EXPECT_EQ(old.state.towers[1].damage_dealt, fresh.state.towers[1].damage_dealt);
}

TEST(SaveLimits, AFullFieldTakesNoMoreCreepsOrShots) {
    World world = start(kField);
    must_build(world, {1, 0}, TowerKind::cannon);
    add_practice_creeps(world, CreepKind::splitter, 1, 1);
    step(world, 1);
    Projectile lingering = world.state.projectiles.at(0);
    lingering.ticks_left = lingering.flight_ticks = 1000;
    world.state.projectiles.resize(kMaxProjectiles, lingering);
    must_build(world, {1, 2});
    while (has_room_for_creep(world.state)) {
        enter(world, {CreepKind::splitter, 1, 1, 0});
    }
    call_wave(world);
    for (int tick = 0; tick < 15; ++tick) {
        step(world, 1);
        ASSERT_LE(std::ssize(world.state.creeps), kMaxCreepsOnField);
        ASSERT_LE(std::ssize(world.state.projectiles), kMaxProjectiles);
    }
    EXPECT_GT(world.state.kills, 0);
}

TEST(SaveLimits, TheLargestPossibleGameFitsInASave) {
    State state = maximised(battle().state, [](const auto&) { return true; });
    const auto fill = [&](auto& records, std::size_t most) {
        const std::size_t before = write_save(state).size();
        records.push_back(records.at(0));
        constexpr std::size_t longer_names = 16;
        return most * (write_save(state).size() - before + longer_names);
    };
    constexpr auto cells = std::size_t{TD_MAX_MAP_SIDE_CELLS} * TD_MAX_MAP_SIDE_CELLS;
    EXPECT_LT(fill(state.creeps, kMaxCreepsOnField) + fill(state.projectiles, kMaxProjectiles) +
                  fill(state.towers, cells) + TD_MAX_MAP_BYTES,
              TD_MAX_SAVE_BYTES);

    std::string records;
    for (std::size_t i = 0; i < kMaxCreepsOnField + kMaxProjectiles + cells + 16; ++i) {
        records += "0,";
    }
    EXPECT_TRUE(outline_of(R"({"state":{"lists":[)" + records + "0]}}"));
}

// Time and memory follow from no piece being parsed; `bench rules` measures them.
TEST(SaveLimits, MegabytesOfJunkAreRefusedWithoutBeingParsed) {
    for (const std::string_view where : {R"("state":{"creeps":[)", R"("state":{"creeps":[[)",
                                         R"("state":[)", R"("state":{"map":")", R"("state":{)"}) {
        for (const std::string_view filler : {"{},", "[],", "0,", R"("a":0,)", "[", " "}) {
            std::string junk(filler);
            while (junk.size() < std::size_t{2} << 20U) {
                junk += junk;
            }
            junk.insert(0, std::string(R"({"format":"Qua TD save","version":1,)").append(where));
            EXPECT_THAT(failure_of(TD_ERROR_SAVE, [&] { read_save(junk); }),
                        HasSubstr("holds more than a game can"))
                << where << filler;
        }
    }
}

TEST(SaveLimits, AListOfJunkThatIsNotTooLongFailsAtItsFirstRecord) {
    std::string save = write_save(start(kField).state);
    std::string junk;
    for (std::int32_t i = 1; i < kMaxCreepsOnField; ++i) {
        junk += "{},";
    }
    save.insert(save.find('[') + 1, junk + "not even JSON");
    EXPECT_THAT(failure_of(TD_ERROR_SAVE, [&] { read_save(save); }), HasSubstr("creeps[0]."));
}

}  // namespace
}  // namespace quatd::td::test
