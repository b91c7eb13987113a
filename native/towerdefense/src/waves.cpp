#include "waves.hpp"

#include "spawning.hpp"
#include "wave_plan.hpp"

namespace quatd::td {
namespace {

void start_wave(World& world) {
    State& state = world.state;
    const std::int32_t bonus = early_call_gold(state);
    const std::int32_t pay = starting_pay(state, ++state.wave);
    world.undo_steps.clear();
    state.next_wave_ticks = 0;
    state.next_creep_ticks = 0;
    state.entering = groups_of(state, state.wave);
    world.record({.kind = TD_EVENT_WAVE_STARTED, .amount = state.wave});
    if (pay + bonus > 0) {
        world.earn(pay + bonus);
        world.record({.kind = TD_EVENT_WAVE_PAID, .amount = pay + bonus});
    }
}

void let_next_creep_in(World& world) {
    State& state = world.state;
    Group& group = state.entering.front();
    enter(world, group);
    state.next_creep_ticks = spec_of(group.kind).gap_ticks;
    if (--group.count == 0) {
        state.entering.erase(state.entering.begin());
    }
    if (state.entering.empty() && state.wave < last_wave(state)) {
        state.next_wave_ticks = kBreakTicks;
    }
}

}  // namespace

td_refusal check_call_wave(const World& world) {
    if (world.is_over()) {
        return TD_REFUSAL_GAME_OVER;
    }
    if (world.state.wave >= last_wave(world.state)) {
        return TD_REFUSAL_NO_MORE_WAVES;
    }
    return world.state.entering.empty() ? TD_REFUSAL_NONE : TD_REFUSAL_WAVE_ENTERING;
}

std::int32_t early_call_gold(const State& state) {
    return (state.next_wave_ticks + kEarlyCallTicksPerGold - 1) / kEarlyCallTicksPerGold;
}

td_refusal call_wave(World& world) {
    const td_refusal refusal = check_call_wave(world);
    if (refusal == TD_REFUSAL_NONE) {
        start_wave(world);
    }
    return refusal;
}

td_refusal continue_endless(World& world) {
    State& state = world.state;
    if (state.outcome != Outcome::won) {
        return TD_REFUSAL_NOT_WON;
    }
    if (state.wave >= TD_MAX_WAVE) {
        return TD_REFUSAL_NO_MORE_WAVES;
    }
    state.outcome = Outcome::playing;
    state.endless = true;
    state.next_wave_ticks = kBreakTicks;
    return TD_REFUSAL_NONE;
}

void advance_waves(World& world) {
    State& state = world.state;
    if (!state.entering.empty()) {
        if (state.next_creep_ticks > 1) {
            --state.next_creep_ticks;
        } else if (has_room_for_creep(state)) {
            let_next_creep_in(world);
        }
    } else if (state.next_wave_ticks > 0) {
        if (--state.next_wave_ticks == 0) {
            call_wave(world);
        }
    }
}

}  // namespace quatd::td
