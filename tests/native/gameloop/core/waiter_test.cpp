#include "core/fixture.hpp"

#include "core/limiter.hpp"

namespace gameloop::simulation {
namespace {

struct Case {
    TimerModel model;
    double rate_hz;
    std::int32_t precision;
};

std::ostream& operator<<(std::ostream& out, const Case& setup) {
    return out << setup.model.name << ", " << setup.rate_hz << " Hz, precision " << setup.precision;
}

std::vector<Case> every_case() {
    std::vector<Case> cases;
    for (const TimerModel& model : {kHalfMillisecond, kOneMillisecond, kCoarse, kBusy}) {
        for (const double rate_hz : {25.0, 60.0, 144.0, 240.0}) {
            for (const std::int32_t precision : {0, 1, 2}) {
                cases.push_back({model, rate_hz, precision});
            }
        }
    }
    return cases;
}

// A limiter, which checks the spin cap in every frame.
class Paced {
public:
    explicit Paced(const Case& setup, Nanos phase = 0)
        : machine(setup.model), setup_(setup), limiter_(machine, setup.rate_hz, setup.precision) {
        machine.shift(phase);
        run_for(2 * kSecond);
    }

    std::vector<Nanos> run_for(Nanos duration) {
        std::vector<Nanos> times;
        const Nanos cap = setup_.precision == GAMELOOP_PRECISION_POWER_SAVER ? 0 : kMaxSpin;
        Nanos spun = 0;
        for (const Nanos end = machine.time + duration; machine.time < end;) {
            machine.spun = 0;
            limiter_.wait();
            EXPECT_LE(machine.spun, cap);
            spun += machine.spun;
            times.push_back(machine.time);
        }
        mean_spin = static_cast<double>(spun) / count(times);
        return times;
    }

    Nanos error_over(Nanos duration) {
        return interval_error(run_for(duration), setup_.rate_hz, 0.99);
    }

    Machine machine;
    double mean_spin = 0;

private:
    Case setup_;
    Limiter limiter_;
};

using OnEveryTimer = testing::TestWithParam<Case>;

TEST_P(OnEveryTimer, TheMeanRateHoldsWithinTheSpinCap) {
    const Case& setup = GetParam();
    Paced paced(setup);
    // The frames that an outlier drops are not made up: a burst would be worse.
    const double dropped = setup.model.outliers * seconds(setup.model.outlier) * setup.rate_hz;
    EXPECT_NEAR(mean_rate(paced.run_for(300 * kSecond)) / setup.rate_hz, 1, 1e-4 + 1.5 * dropped);
}

TEST_P(OnEveryTimer, AnOutlierIsForgottenWithinASecond) {
    Case setup = GetParam();
    setup.model.outliers = 0;
    Paced paced(setup);
    const Nanos usual_error = interval_error(paced.run_for(20 * kSecond), setup.rate_hz, 1);
    // A long delay restarts the frames at another point between two steps of the timer.
    double usual_spin = 0;
    for (Nanos phase = 0; phase < kMillisecond; phase += kMillisecond / 16) {
        Paced undisturbed(setup, phase);
        undisturbed.run_for(2 * kSecond);
        usual_spin = std::max(usual_spin, undisturbed.mean_spin);
    }
    // Two stretches of time differ by this much without any outlier.
    const Nanos chance = 50 * kMicrosecond + setup.model.step / 20;

    for (const Nanos delay : {900 * kMicrosecond, 30 * kMillisecond}) {
        paced.machine.delay_next_wake_up = delay;
        paced.run_for(kSecond + delay);
        EXPECT_LE(paced.error_over(2 * kSecond), usual_error + chance);
        EXPECT_LE(paced.mean_spin, usual_spin + static_cast<double>(chance));
    }
}

INSTANTIATE_TEST_SUITE_P(Waiting, OnEveryTimer, testing::ValuesIn(every_case()));

TEST(Waiting, AQuietWindowsTimerGivesATenthOfAMillisecond) {
    for (const TimerModel& model : {kHalfMillisecond, kOneMillisecond}) {
        for (const double rate_hz : {25.0, 30.0, 50.0, 59.94, 60.0, 99.99, 100.0, 144.0, 240.0}) {
            SCOPED_TRACE(testing::Message() << model.name << ", " << rate_hz << " Hz");
            Paced balanced({model, rate_hz, GAMELOOP_PRECISION_BALANCED});
            EXPECT_LT(balanced.error_over(60 * kSecond), 100 * kMicrosecond);
            EXPECT_LT(balanced.mean_spin, model.step);
            Paced exact({model, rate_hz, GAMELOOP_PRECISION_EXACT});
            EXPECT_LE(exact.error_over(60 * kSecond), 1);
        }
    }
}

TEST(Waiting, ItAdaptsWhenTheTimerChangesInMidRun) {
    Paced paced({kHalfMillisecond, 60, GAMELOOP_PRECISION_BALANCED});
    for (const TimerModel& model :
         {kOneMillisecond, kCoarse, kHalfMillisecond, kPerfect, kOneMillisecond}) {
        paced.machine.model = model;
        EXPECT_NEAR(mean_rate(paced.run_for(kSecond)), 60, 1) << model.name;
        const std::vector<Nanos> times = paced.run_for(30 * kSecond);
        EXPECT_NEAR(mean_rate(times), 60, 0.06) << model.name;
        if (model.step != kSystemTick) {
            EXPECT_LT(interval_error(times, 60, 0.99), 100 * kMicrosecond) << model.name;
            // A better timer is trusted slowly, a worse one distrusted at once.
            paced.run_for(60 * kSecond);
            paced.run_for(10 * kSecond);
            // 60 Hz falls on three parts of a step, at worst a third, two thirds and a whole one.
            EXPECT_LT(paced.mean_spin, model.step * 2 / 3 + kLatency) << model.name;
        }
    }
}

TEST(Waiting, SpinningStopsWhileItMakesFramesLaterAndThenComesBack) {
    Paced timer_alone({kHalfMillisecond, 60, GAMELOOP_PRECISION_POWER_SAVER});
    for (const std::int32_t precision : {GAMELOOP_PRECISION_BALANCED, GAMELOOP_PRECISION_EXACT}) {
        Paced paced({kHalfMillisecond, 60, precision});
        paced.machine.spins_that_lose_the_core = 0.2;
        paced.run_for(10 * kSecond);
        EXPECT_LE(paced.error_over(120 * kSecond), timer_alone.error_over(120 * kSecond) * 11 / 10);

        paced.machine.spins_that_lose_the_core = 0;
        paced.run_for(20 * kSecond);
        EXPECT_LT(paced.error_over(30 * kSecond), 100 * kMicrosecond);
    }
}

}  // namespace
}  // namespace gameloop::simulation
