#include "core/schedule.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace gameloop {
namespace {

class ScheduleProperty : public testing::TestWithParam<unsigned> {
protected:
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(random_() >> 11U) * 0x1p-53;
    }
    double any_period() { return period_of(std::pow(10, between(-1, 3))); }

    static Schedule started(double period) {
        Schedule schedule;
        schedule.set_period(period, kStart);
        schedule.restart(kStart);
        schedule.take(kStart, 0);
        return schedule;
    }

    static constexpr Nanos kStart = 400LL * 86'400 * kSecond;

private:
    std::mt19937_64 random_{GetParam()};
};

TEST_P(ScheduleProperty, LatenessUnderAPeriodNeverMovesTheDeadlines) {
    const double period = any_period();
    Schedule schedule = started(period);
    for (int frame = 1; frame <= 5000; ++frame) {
        const Slot slot =
            schedule.take(schedule.deadline() + std::llround(between(0, period - 1)), 0);
        ASSERT_EQ(slot.dropped_frames, 0);
        ASSERT_NEAR(static_cast<double>(slot.time - kStart), frame * period, 1.5);
    }
}

TEST_P(ScheduleProperty, AFramesTimeIsTheSumOfAllPeriodsWhenTheRateChangesEachFrame) {
    Schedule schedule = started(any_period());
    double sum = 0;
    Nanos now = kStart;
    for (int frame = 0; frame < 5000; ++frame) {
        const double period = any_period();
        sum += period;
        schedule.set_period(period, now);
        now = schedule.deadline() + std::llround(between(0, 0.9 * kMillisecond));
        ASSERT_NEAR(static_cast<double>(schedule.take(now, 0).time - kStart), sum, 2);
    }
}

TEST_P(ScheduleProperty, AStallIsCountedAndLeavesNoDebt) {
    const double period = any_period();
    Schedule schedule = started(period);
    for (int frame = 0; frame < 1000; ++frame) {
        const double missed = std::floor(between(1, 500));
        const Nanos now =
            schedule.deadline() + std::llround((missed + between(0.01, 0.99)) * period);
        ASSERT_EQ(schedule.take(now, 0).dropped_frames, static_cast<std::int64_t>(missed));
        ASSERT_NEAR(static_cast<double>(schedule.deadline() - now), period, 1);
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, ScheduleProperty, testing::Range(0U, 25U));

}  // namespace
}  // namespace gameloop
