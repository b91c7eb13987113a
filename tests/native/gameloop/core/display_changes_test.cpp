// A monitor that changes, fails or is left alone.

#include "core/display_fixture.hpp"

namespace gameloop::simulation {
namespace {

class DisplayChanges : public OnDisplay {
protected:
    void SetUp() override {
        game.set(&Settings::sync_to_display, 1);
        began = thread.now();
        run_for(3 * kSecond);
    }

    void expect_no_jump_in_game_time() const {
        for (std::size_t i = 1; i < frames.size(); ++i) {
            const Nanos step = frames[i].game_time - frames[i - 1].game_time;
            ASSERT_GT(step, 0);
            ASSERT_NEAR(seconds(step), seconds(frames[i].began - frames[i - 1].began), 0.017);
        }
        EXPECT_NEAR(seconds(frames.back().game_time), seconds(frames.back().began - began), 0.04);
    }

    void expect_to_follow(double rate_hz) {
        watch_for(kSecond);
        expect_no_jump_in_game_time();
        EXPECT_NEAR(display().refresh_rate_hz, rate_hz, 0.1);
        EXPECT_EQ(watch_for(5 * kSecond).irregular, 0) << rate_hz;
    }

    Nanos began = 0;
};

TEST_F(DisplayChanges, AnotherMonitorIsFollowedWithinASecond) {
    for (const double rate : {143.86, 59.94, 240.0, 75.0}) {
        plug_in(rate);
        expect_to_follow(rate);
    }
}

TEST_F(DisplayChanges, AnotherModeIsFollowedWithinASecond) {
    // Doubling and halving keep the phase, and the last change is of the phase alone.
    for (const auto& [rate, phase] : {std::pair<double, Nanos>{120, 0},
                                      {60, 0},
                                      {165, 3 * kMillisecond},
                                      {59.94, kMillisecond},
                                      {59.94, 8 * kMillisecond}}) {
        thread.monitor->set_mode(rate, phase);
        expect_to_follow(rate);
    }
}

TEST_F(DisplayChanges, AModeThatComesToMatchTheFrameRateIsNoticed) {
    game.set(&Settings::sync_to_display, 0);
    thread.monitor->set_mode(75, 0);
    run_for(20 * kSecond);
    EXPECT_FALSE(is_locked());
    thread.monitor->set_mode(59.94, 5 * kMillisecond);
    run_for(kSecond);
    EXPECT_TRUE(is_locked());
}

TEST_F(DisplayChanges, WithoutBlanksTheTimerTakesOverUntilTheyComeBack) {
    game.set_rates(50, 60);
    for (const Nanos outage : {kSecond, 60 * kSecond}) {
        thread.monitor->silent = true;
        run_for(100 * kMillisecond);
        EXPECT_FALSE(is_locked());
        watch_for(outage);
        EXPECT_NEAR(mean_rate(times_of(game.renders)), 50, 0.1);
        thread.monitor->silent = false;
        expect_to_follow(60);
    }
}

TEST_F(DisplayChanges, GameTimeStaysTrueThroughAThousandOutages) {
    game.set_rates(53, 60);
    for (int outage = 0; outage < 2000; ++outage) {
        thread.monitor->silent = outage % 2 == 0;
        run_for(100 * kMillisecond + thread.machine.up_to(100 * kMillisecond));
    }
    expect_no_jump_in_game_time();
}

TEST_F(DisplayChanges, HiddenOrInTheBackgroundTheMonitorIsLeftAlone) {
    game.set(&Settings::background_frame_rate_hz, 5);
    for (const bool hidden : {true, false}) {
        thread.window = hidden ? Visibility::hidden : Visibility::shown;
        thread.in_background = !hidden;
        run_for(kSecond);
        thread.monitor->catch_up();
        thread.monitor->wake_ups = 0;
        run_for(10 * kSecond);
        EXPECT_FALSE(is_locked());
        EXPECT_EQ(thread.monitor->wake_ups, 0);
    }
    thread.in_background = false;
    run_for(kAtOnce);
    expect_to_follow(60);
    EXPECT_EQ(display().missed_refreshes, 0);
}

TEST_F(DisplayChanges, OnDemandAFrameMakesTheNextRefreshAndThenNothingWakes) {
    game.set(&Settings::on_demand, 1);
    const Monitor& monitor = *thread.monitor;
    for (int request = 0; request < 300; ++request) {
        run_for(30 * kMillisecond + thread.machine.up_to(request % 2 == 0 ? kAtOnce : 5 * kSecond));
        frames.clear();
        // No frame can make a refresh that is nearer than its cost and the compositor's margin.
        const std::int64_t next = monitor.first_blank_after(thread.now() + 4 * kMillisecond);
        game.request_frame();
        run_for(25 * kMillisecond);
        ASSERT_EQ(frames.size(), 1);
        ASSERT_LE(monitor.refresh_showing(frames[0].ended), next);
    }
    run_for(kSecond / 5);
    thread.monitor->catch_up();
    const std::int64_t wake_ups = monitor.wake_ups + thread.machine.wake_ups + thread.ticks_taken;
    run_for(kHour);
    thread.monitor->catch_up();
    EXPECT_EQ(monitor.wake_ups + thread.machine.wake_ups + thread.ticks_taken, wake_ups);
}

}  // namespace
}  // namespace gameloop::simulation
