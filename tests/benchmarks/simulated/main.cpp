// Runs our loop and the peers' ways of waiting on simulated Windows timers. Spinning stands for
// CPU.

#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>

#include "core/schedule.hpp"
#include "simulation/intervals.hpp"

namespace {

using namespace gameloop;
using namespace gameloop::simulation;

constexpr Nanos kWarmUp = 5 * kSecond;
constexpr Nanos kDuration = 60 * kSecond;
// At 60 Hz the result depends on where the first frame falls between two steps of the timer.
constexpr int kPhases = 16;

struct Run {
    std::vector<Nanos> frames;
    Nanos spun = 0;
    std::int64_t wake_ups = 0;
};
using Method = std::function<Run(const TimerModel&, double rate_hz, Nanos phase)>;

Method ours(std::int32_t precision) {
    return [precision](const TimerModel& model, double rate_hz, Nanos phase) {
        UiThread thread(model);
        thread.machine.shift(phase);
        RecordedLoop game(thread);
        game.set_rates(rate_hz, rate_hz);
        game.set(&gl_loop_settings::precision, precision);
        game.start();
        thread.pump_for(kWarmUp);
        game.renders.clear();
        thread.machine.spun = thread.machine.wake_ups = 0;
        thread.pump_for(kDuration);
        return Run{times_of(game.renders), thread.machine.spun, thread.machine.wake_ups};
    };
}

// Peers get our own drift-free schedule.
Method peer(void (*wait)(Machine&, Nanos deadline)) {
    return [wait](const TimerModel& model, double rate_hz, Nanos phase) {
        Machine machine(model);
        machine.shift(phase);
        Schedule schedule;
        schedule.set_period(period_of(rate_hz), machine.time);
        std::vector<Nanos> frames;
        for (const Nanos end = machine.time + kDuration; machine.time < end;) {
            wait(machine, schedule.deadline());
            schedule.take(machine.time, 0);
            frames.push_back(machine.time);
        }
        return Run{frames, machine.spun, machine.wake_ups};
    };
}

void monogame_method(Machine& machine, Nanos deadline) {
    const Nanos milliseconds = (deadline - machine.time) / kMillisecond - 1;
    if (milliseconds > 0) {
        machine.plain_sleep_until(machine.time + milliseconds * kMillisecond);
    }
    machine.spin_until(deadline);
}

// Sleeps a millisecond at a time while the longest such sleep still fits, then once for what is
// left less that sleep's overshoot, then by milliseconds again, and spins the rest.
void sdl_method(Machine& machine, Nanos deadline) {
    Nanos longest = kMillisecond;
    while (machine.time + longest < deadline) {
        const Nanos before = machine.time;
        machine.sleep_until(before + kMillisecond);
        longest = std::max(longest, machine.time - before);
    }
    if (const Nanos wake = deadline - (longest - kMillisecond); wake > machine.time) {
        machine.sleep_until(wake);
    }
    while (machine.time + kMillisecond < deadline) {
        machine.sleep_until(machine.time + kMillisecond);
    }
    machine.spin_until(deadline);
}

void timer_alone(Machine& machine, Nanos deadline) {
    if (deadline > machine.time) {
        machine.sleep_until(deadline);
    }
}

void print_row(const TimerModel& model, const char* name, const Method& method) {
    std::printf("| %s | %s |", model.name, name);
    for (const double rate_hz : {60.0, 144.0}) {
        double rate = 0;
        double spin = 0;
        double wake_ups = 0;
        Nanos error = 0;
        for (int phase = 0; phase < kPhases; ++phase) {
            const Run run = method(model, rate_hz, phase * kMillisecond / kPhases);
            rate += mean_rate(run.frames) / kPhases;
            spin += 100.0 * static_cast<double>(run.spun) / kDuration / kPhases;
            wake_ups += static_cast<double>(run.wake_ups) / static_cast<double>(run.frames.size()) /
                        kPhases;
            error = std::max(error, interval_error(run.frames, rate_hz, 0.99));
        }
        std::printf(" %.2f | %.0f | %.1f | %.1f |", rate, static_cast<double>(error) / kMicrosecond,
                    spin, wake_ups);
    }
    std::printf("\n");
}

}  // namespace

int main() {
    std::printf(
        "| Simulated timer | Loop | 60 Hz: rate | error p99, us | spin %% | sleeps a frame "
        "| 144 Hz: rate | error p99, us | spin %% | sleeps a frame |\n"
        "|---|---|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    for (const TimerModel& model : {kHalfMillisecond, kOneMillisecond, kBusy, kCoarse}) {
        print_row(model, "Qua TD, balanced", ours(GAMELOOP_PRECISION_BALANCED));
        print_row(model, "Qua TD, exact", ours(GAMELOOP_PRECISION_EXACT));
        print_row(model, "MonoGame's method", peer(monogame_method));
        print_row(model, "SDL's method", peer(sdl_method));
        print_row(model, "Timer alone", peer(timer_alone));
    }
}
