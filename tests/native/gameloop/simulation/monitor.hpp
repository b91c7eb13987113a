#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>

#include "core/platform.hpp"
#include "simulation/machine.hpp"

namespace gameloop::simulation {

// A monitor, its compositor, and the helper thread that reports its blanks.
class Monitor {
public:
    Monitor(Machine& machine, double rate_hz) : machine_(machine) { set_mode(rate_hz, 0); }

    void set_mode(double rate_hz, Nanos phase) {
        period_ = period_of(rate_hz);
        first_blank_ = phase;
        wait_from(machine_.time);
    }
    double period() const { return period_; }
    Nanos blank(std::int64_t index) const {
        return first_blank_ + std::llround(static_cast<double>(index) * period_);
    }
    std::int64_t first_blank_after(Nanos time) const {
        return static_cast<std::int64_t>(static_cast<double>(time - first_blank_) / period_) + 1;
    }

    // The refresh that shows a picture finished at `time`. The compositor collects pictures once
    // for each refresh, up to a millisecond either side of the blank.
    std::int64_t refresh_showing(Nanos time) const {
        std::int64_t index = first_blank_after(time) - 1;
        const auto collected = [&] {
            const std::uint64_t hash = static_cast<std::uint64_t>(index) * 0x9E3779B97F4A7C15U;
            return blank(index) - kMillisecond +
                   static_cast<Nanos>((hash >> 20U) % (2 * kMillisecond));
        };
        while (collected() < time) {
            ++index;
        }
        return index;
    }

    void listen_until(Nanos time, bool tick) {
        listen_until_ = time;
        ticks_ = tick;
        if (next_report_ == kNever) {
            wait_from(machine_.time);
        }
    }
    Nanos next_tick() const { return ticks_ ? next_report_ : kNever; }
    // Lets the helper thread catch up with the clock. Returns the time of a tick that it sent.
    std::optional<Nanos> catch_up() {
        std::optional<Nanos> tick;
        while (next_report_ <= machine_.time) {
            const Nanos time = next_report_;
            ++wake_ups;
            if (!silent && machine_.chance() >= missed_reports && count_ < reports_.size()) {
                reports_.at((first_ + count_++) % reports_.size()) = time;
                tick = ticks_ ? std::optional(time) : tick;
            }
            wait_from(time);
        }
        return tick;
    }
    std::optional<Nanos> take() {
        if (count_ == 0) {
            return std::nullopt;
        }
        --count_;
        return reports_.at(first_++ % reports_.size());
    }

    bool silent = false;
    Nanos report_latency = 100 * kMicrosecond;
    // Shares of the reports.
    double missed_reports = 0;
    double late_reports = 0;
    double false_reports = 0;
    std::int64_t wake_ups = 0;

private:
    void wait_from(Nanos time) {
        const Nanos next = blank(first_blank_after(time + 1));
        const bool late = machine_.chance() < late_reports;
        next_report_ =
            next + 10 * kMicrosecond + machine_.up_to(late ? 10 * kMillisecond : report_latency);
        if (machine_.chance() < false_reports) {
            next_report_ = time + 1 + machine_.up_to(next - time);
        }
        next_report_ = time < listen_until_ ? next_report_ : kNever;
    }

    Machine& machine_;
    double period_ = 0;
    Nanos first_blank_ = 0;
    Nanos listen_until_ = 0;
    Nanos next_report_ = kNever;
    bool ticks_ = false;
    std::array<Nanos, 128> reports_{};
    std::size_t first_ = 0;
    std::size_t count_ = 0;
};

}  // namespace gameloop::simulation
