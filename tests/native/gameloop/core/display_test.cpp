// A steady monitor.

#include "core/display_fixture.hpp"

#include <tuple>

namespace gameloop::simulation {
namespace {

class OnEveryMonitor : public OnDisplay,
                       public testing::WithParamInterface<std::tuple<double, TimerModel>> {
protected:
    void SetUp() override {
        std::tie(rate, thread.machine.model) = GetParam();
        plug_in(rate);
        game.set(&Settings::sync_to_display, 1);
    }

    // A delay of 30 ms costs the refreshes that it covers, whatever the loop does.
    double unavoidable() const {
        return 1.5 * thread.machine.model.outliers *
               (seconds(thread.machine.model.outlier) * rate + 1);
    }

    double rate = 0;
};

TEST_P(OnEveryMonitor, EachRefreshShowsOneFrameAtItsOwnTimeWithoutASpin) {
    run_for(5 * kSecond);
    thread.machine.spun = 0;
    const Seen seen = watch_for(std::llround(20'000 * period_of(rate)));
    EXPECT_LT(seen.irregular, 1e-4 + unavoidable());
    EXPECT_LT(seen.animation_error_p99, 50 * kMicrosecond);
    EXPECT_EQ(thread.machine.spun, 0);
    EXPECT_NEAR(display().refresh_rate_hz / rate, 1, 1e-4);
    EXPECT_NEAR(seconds(game.game_time()), 5 + 20'000 / rate, 0.06);
    if (thread.machine.model.outliers == 0) {
        EXPECT_EQ(display().missed_refreshes, 0);
    }
    for (const auto& render : game.renders) {
        const double refreshes = render.frame.delta_seconds * rate;
        ASSERT_NEAR(refreshes, std::max(std::round(refreshes), 1.0), 0.002);
    }
}

TEST_P(OnEveryMonitor, UnevenFramesAreJustAsSmooth) {
    // From 1 ms to as much as fits between two of the compositor's collections.
    uneven_cost = std::llround(period_of(rate) - 3.6e6) * 2 / 3;
    run_for(5 * kSecond);
    EXPECT_LT(watch_for(std::llround(20'000 * period_of(rate))).irregular, 1e-4 + unavoidable());
}

// At 50, 100 and 200 Hz the period is a whole number of the timer's steps.
INSTANTIATE_TEST_SUITE_P(
    Display, OnEveryMonitor,
    testing::Combine(testing::Values(50, 59.94, 60, 75, 100, 120, 143.86, 165, 200.004, 240),
                     testing::Values(kPerfect, kHalfMillisecond, kOneMillisecond, kBusy, kCoarse)));

using Display = OnDisplay;

TEST_F(Display, FramesStartLate) {
    game.set(&Settings::sync_to_display, 1);
    for (const TimerModel& model : {kHalfMillisecond, kOneMillisecond}) {
        thread.machine.model = model;
        for (const auto& [rate, most] : {std::pair{60.0, 0.4}, {144.0, 0.6}}) {
            plug_in(rate);
            run_for(5 * kSecond);
            EXPECT_LT(watch_for(20 * kSecond).lag, most) << rate;
        }
    }
}

// At 360 Hz the compositor leaves 0.8 ms in which a frame can safely end, and at 480 Hz 0.1 ms.
TEST_F(Display, AtTheHighestRatesFramesAimHalfwayBetweenTwoBlanks) {
    game.set(&Settings::sync_to_display, 1);
    for (const auto& [model, rate, most] : {std::tuple{kOneMillisecond, 300.0, 1e-4},
                                            {kHalfMillisecond, 360.0, 1e-4},
                                            {kOneMillisecond, 360.0, 0.02},
                                            {kHalfMillisecond, 480.0, 0.1},
                                            {kOneMillisecond, 480.0, 0.25}}) {
        thread.machine.model = model;
        plug_in(rate);
        run_for(5 * kSecond);
        EXPECT_LT(watch_for(30 * kSecond).irregular, most) << rate << " on " << model;
    }
}

TEST_F(Display, AModalPumpIsAsSmooth) {
    game.set(&Settings::sync_to_display, 1);
    plug_in(143.86);
    run_for(5 * kSecond);
    frames.clear();
    for (const PumpKind pump : {PumpKind::modal, PumpKind::held_button, PumpKind::idling}) {
        thread.pump_for(20 * kSecond, pump);
    }
    EXPECT_EQ(watch(*thread.monitor, frames).irregular, 0);
}

TEST_F(Display, LateMissedAndFalseReportsDoNotMoveTheGrid) {
    game.set(&Settings::sync_to_display, 1);
    for (const double rate : {59.94, 143.86}) {
        plug_in(rate);
        thread.monitor->report_latency = 400 * kMicrosecond;
        thread.monitor->missed_reports = thread.monitor->late_reports = 0.05;
        thread.monitor->false_reports = 0.03;
        run_for(5 * kSecond);
        const Seen seen = watch_for(200 * kSecond);
        EXPECT_LT(seen.irregular, 5e-4) << rate;
        EXPECT_LT(seen.animation_error_p99, 50 * kMicrosecond) << rate;
    }
}

TEST_F(Display, ReportsThatAreAllFalseLeaveTheTimerInCharge) {
    game.set(&Settings::sync_to_display, 1);
    game.set_rates(50, 50);
    thread.monitor->false_reports = 0.9;
    run_for(60 * kSecond);
    EXPECT_NEAR(count(game.renders), 3000, 30);
}

TEST_F(Display, TheLeadGrowsAtOnceAfterAMissAndShrinksSlowly) {
    game.set(&Settings::sync_to_display, 1);
    run_for(5 * kSecond);
    const double usual = watch_for(kSecond).lag;
    game.on_update = [&, delay = 14 * kMillisecond]() mutable { work(std::exchange(delay, 0)); };
    run_for(2 * kAtOnce);
    EXPECT_EQ(display().missed_refreshes, 1);

    const Seen after = watch_for(kSecond / 4);
    EXPECT_GT(after.lag, 0.85);
    EXPECT_LT(after.lag, 1);
    EXPECT_GT(watch_for(2 * kSecond).lag, 0.7);
    EXPECT_EQ(watch_for(4 * kSecond).irregular, 0);
    EXPECT_NEAR(watch_for(kSecond).lag, usual, 0.02);
}

TEST_F(Display, SlowFramesSettleOnEverySecondOrThirdRefreshAndComeBack) {
    game.set(&Settings::sync_to_display, 1);
    for (const auto& [milliseconds, stride] :
         {std::pair{20, 2}, {40, 3}, {22, 2}, {14, 1}, {1, 1}}) {
        cost = milliseconds * kMillisecond;
        run_for(3 * kSecond);
        EXPECT_EQ(watch_for(10 * kSecond, stride).irregular, 0) << milliseconds;
        EXPECT_EQ(display().refreshes_per_frame, stride);
    }
    EXPECT_NEAR(seconds(game.game_time()), 65, 0.1);
}

TEST_F(Display, FramesThatCostAboutARefreshDoNotFlap) {
    game.set(&Settings::sync_to_display, 1);
    cost = 12 * kMillisecond;
    uneven_cost = 6 * kMillisecond;
    int changes = 0;
    for (std::int32_t stride = 1; frames.size() < 4000; run_for(kAtOnce)) {
        const std::int32_t now = std::max(display().refreshes_per_frame, 1);
        changes += std::exchange(stride, now) != now ? 1 : 0;
    }
    EXPECT_LE(changes, 3);
}

TEST_F(Display, ALoadThatComesAndGoesIsTrustedLessEachTime) {
    game.set(&Settings::sync_to_display, 1);
    int returns = 0;
    for (int spell = 0; spell < 30; ++spell) {
        cost = 20 * kMillisecond;
        run_for(kSecond / 2);
        cost = kMillisecond;
        run_for(3 * kSecond / 2);
        returns += display().refreshes_per_frame == 1 ? 1 : 0;
    }
    EXPECT_LE(returns, 3);
    run_for(20 * kSecond);
    EXPECT_EQ(display().refreshes_per_frame, 1);
}

TEST_F(Display, AFewLongHitchesAreSoonForgotten) {
    game.set(&Settings::sync_to_display, 1);
    run_for(2 * kSecond);
    game.on_update = [&, hitches = 4, last = frames.size()]() mutable {
        if (hitches > 0 && frames.size() > last + 3) {
            --hitches;
            last = frames.size();
            work(900 * kMillisecond);
        }
    };
    run_for(7 * kSecond);
    EXPECT_EQ(display().refreshes_per_frame, 1);
}

TEST_F(Display, ARateNearAFractionOfTheMonitorsLocksToIt) {
    for (const auto& [refresh, rate, stride] : {std::tuple{59.94, 60.0, 1},
                                                {60.0, 59.94, 1},
                                                {59.94, 30.0, 2},
                                                {143.86, 48.0, 3},
                                                {240.0, 24.0, 10}}) {
        game.stop();
        plug_in(refresh);
        game.set_rates(rate, 60);
        run_for(3 * kSecond);
        EXPECT_EQ(watch_for(30 * kSecond, stride).irregular, 0) << rate << " on " << refresh;
        EXPECT_EQ(display().refreshes_per_frame, stride);
    }
}

TEST_F(Display, SixtyUpdatesOnASlightlySlowMonitorAddOneUpdateAtATime) {
    for (const auto& [refresh, extra] : {std::pair{59.94, 18.0}, {59.9995, 0.5}, {60.0, 0.5}}) {
        game.stop();
        plug_in(refresh);
        thread.monitor->report_latency = 500 * kMicrosecond;
        run_for(5 * kSecond);
        std::vector<std::size_t> updates;
        game.on_update = [&] { updates.push_back(frames.size()); };
        watch_for(300 * kSecond);
        game.on_update = nullptr;
        int doubled = 0;
        int skipped = 0;
        for (std::size_t i = 1; i < updates.size(); ++i) {
            doubled += updates[i] == updates[i - 1] ? 1 : 0;
            skipped += updates[i] > updates[i - 1] + 1 ? 1 : 0;
        }
        EXPECT_NEAR(doubled, extra, 0.5) << refresh;
        EXPECT_EQ(skipped, 0) << refresh;
    }
}

TEST_F(Display, AnyOtherRateKeepsTheTimerAndBarelyWatchesTheMonitor) {
    for (const double rate : {50.0, 59.9, 60.1, 120.0, 2.0}) {
        game.stop();
        game.set_rates(rate, 60);
        run_for(10 * kSecond);
        thread.monitor->wake_ups = 0;
        watch_for(20 * kSecond);
        EXPECT_FALSE(is_locked()) << rate;
        EXPECT_NEAR(mean_rate(times_of(game.renders)) / rate, 1, 1e-4);
        EXPECT_LT(thread.monitor->wake_ups, 20 * 12) << rate;
    }
}

TEST_F(Display, ExactPrecisionOrNoOwnerKeepsTheTimer) {
    game.set(&Settings::precision, GAMELOOP_PRECISION_EXACT);
    run_for(3 * kSecond);
    EXPECT_FALSE(is_locked());
    EXPECT_EQ(thread.monitor->wake_ups, 0);

    game.set(&Settings::sync_to_display, 1);
    run_for(kSecond);
    EXPECT_TRUE(is_locked());
    game.set(&Settings::owner_window, 0);
    EXPECT_FALSE(is_locked());
}

TEST_F(Display, ARateThatIsSteeredKeepsTheTimer) {
    run_for(3 * kSecond);
    EXPECT_TRUE(is_locked());
    for (int nudge = 1; nudge <= 30; ++nudge) {
        game.set_rates(60 + 0.01 * (nudge % 3), 60);
        run_for(kSecond);
        EXPECT_EQ(is_locked(), nudge == 1);
    }
    run_for(6 * kSecond);
    EXPECT_TRUE(is_locked());
}

TEST_F(Display, EveryUpdateModeKeepsRealTime) {
    game.set(&Settings::sync_to_display, 1);
    plug_in(143.86);
    double expected = 0;
    for (const double update_rate : {0.0, 25.0, 1000.0}) {
        for (const int order : {GAMELOOP_UPDATE_BEFORE_RENDER, GAMELOOP_UPDATE_AFTER_RENDER}) {
            game.set_rates(60, update_rate);
            game.set(&Settings::update_order, order);
            run_for(2 * kSecond);
            EXPECT_LT(watch_for(20 * kSecond).animation_error_p99, 50 * kMicrosecond);
            EXPECT_NEAR(seconds(frames.back().game_time), expected += 22, 0.03);
        }
    }
}

}  // namespace
}  // namespace gameloop::simulation
