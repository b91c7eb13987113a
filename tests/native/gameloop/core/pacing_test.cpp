#include "core/fixture.hpp"

namespace gameloop::simulation {
namespace {

using Pacing = LoopTest;

TEST_F(Pacing, AnHourAtTheNtscRateIsRightToOneFrame) {
    thread.machine.model = kOneMillisecond;
    game.set_rates(59.94, 59.94);
    run_for(kHour);
    EXPECT_NEAR(count(game.renders), 59.94 * 3600, 1);
    EXPECT_EQ(game.updates.size(), game.renders.size());
    EXPECT_NEAR(seconds(game.game_time()), count(game.updates) / 59.94, 1e-8);
    EXPECT_EQ(statistics().dropped_frames, 0);
}

TEST_F(Pacing, TheEndsOfTheRangeHold) {
    game.set_rates(0.1, 60);
    run_for(95 * kSecond);
    EXPECT_EQ(game.renders.size(), 10);
    EXPECT_EQ(statistics().lost_ns, 0);

    game.renders.clear();
    game.set_rates(1000, 60);
    run_for(kSecond);
    EXPECT_NEAR(count(game.renders), 1000, 1);
    EXPECT_EQ(statistics().dropped_frames, 0);
    EXPECT_EQ(statistics().lost_ns, 0);
}

TEST_F(Pacing, AStallDropsItsFramesAndNoBurstFollows) {
    game.set_rates(100, 100);
    run_for(kSecond + 5 * kMillisecond);
    work(100 * kMillisecond);
    game.renders.clear();
    run_for(kSecond);
    EXPECT_EQ(statistics().dropped_frames, 9);
    EXPECT_LE(interval_error(times_of(game.renders), 100, 1), 1);
    EXPECT_NEAR(seconds(game.game_time()), 2.105, 0.011);
}

TEST_F(Pacing, AfterEightHoursOnlyTheCatchUpIsSimulated) {
    run_for(kSecond);
    work(8 * kHour);
    run_for(kSecond);
    EXPECT_NEAR(seconds(game.game_time()), 2.25, 0.035);
    EXPECT_NEAR(seconds(statistics().lost_ns), 8 * 3600 - 0.25, 0.035);
    EXPECT_NEAR(static_cast<double>(statistics().dropped_frames), 8 * 3600 * 60, 1);
}

TEST_F(Pacing, AnEmulatorNudgesItsRateAndFastForwardsWithoutDriftOrLoss) {
    constexpr double kRate = 59.7275;
    thread.machine.model = kHalfMillisecond;
    game.set_rates(kRate, kRate);
    double planned = 0;
    game.on_render = [&] {
        const double rate = kRate * (1 + 0.005 * std::sin(count(game.renders)));
        game.set(&Settings::frame_rate_hz, rate);
        planned += 1 / rate;
    };
    run_for(600 * kSecond);
    const Nanos first = game.renders.front().at;
    EXPECT_NEAR(seconds(game.loop->deadline() - first), planned, 1e-6);
    EXPECT_NEAR(count(game.updates), 600 * kRate, 2);

    game.set(&Settings::time_scale, 16);
    run_for(60 * kSecond);
    EXPECT_NEAR(count(game.updates), (600 + 16 * 60) * kRate, 18);
    EXPECT_EQ(statistics().lost_ns, 0);
    EXPECT_EQ(statistics().dropped_frames, 0);
}

TEST_F(Pacing, UncappedRunsAsFastAsItsFrames) {
    game.set_rates(kUncapped, 60);
    game.on_render = [&] { work(200 * kMicrosecond); };
    run_for(kSecond);
    EXPECT_NEAR(count(game.renders), 5000, 10);
    EXPECT_NEAR(count(game.updates), 60, 2);
    EXPECT_EQ(statistics().dropped_frames, 0);
}

TEST_F(Pacing, ResumingCountsNoTimeForTheStop) {
    run_for(kSecond);
    game.stop();
    thread.pump_for(kHour);
    run_for(kSecond);
    EXPECT_NEAR(count(game.updates), 120, 2);
    EXPECT_EQ(game.updates.back().frame.index + 1, game.updates.size());
    EXPECT_EQ(statistics().lost_ns, 0);
    EXPECT_EQ(statistics().dropped_frames, 0);
}

TEST_F(Pacing, TheStatisticsRateIsThatOfTheLastSecond) {
    run_for(10 * kSecond);
    game.on_render = [&] { work(90 * kMillisecond); };
    run_for(kSecond + 100 * kMillisecond);
    EXPECT_NEAR(statistics().frame_rate_hz, 11, 0.2);

    game.on_render = nullptr;
    game.set_rates(0.25, 60);
    run_for(10 * kSecond);
    EXPECT_NEAR(statistics().frame_rate_hz, 0.25, 0.001);
    game.stop();
    EXPECT_EQ(statistics().frame_rate_hz, 0);
}

TEST_F(Pacing, ThreeLoopsOutOfPhaseSpinNoMoreThanOneAndTenNotAtAll) {
    thread.machine.model = kOneMillisecond;
    run_for(10 * kSecond);
    const Nanos alone = std::exchange(thread.machine.spun, 0);
    std::vector<std::unique_ptr<RecordedLoop>> others;
    const auto run_with = [&](std::size_t loops) {
        while (others.size() + 1 < loops) {
            others.emplace_back(std::make_unique<RecordedLoop>(thread))->start();
            thread.pump_for(1700 * kMicrosecond);
        }
        others.front()->renders.clear();
        thread.machine.spun = 0;
        run_for(10 * kSecond);
    };
    run_with(3);
    EXPECT_LT(thread.machine.spun, alone * 5 / 4);
    others[1]->renders.clear();
    run_with(10);
    EXPECT_LT(thread.machine.spun, alone / 100);
    for (const auto& other : others) {
        EXPECT_NEAR(count(other->renders), 600, 2);
    }
}

TEST_F(Pacing, StatisticsDescribeTheRecentFrames) {
    game.set_rates(100, 100);
    game.on_update = [&] { work(kMillisecond); };
    game.on_render = [&] {
        work(game.renders.size() % 50 == 0 ? 5 * kMillisecond : 2 * kMillisecond);
    };
    run_for(10 * kSecond);

    const gl_loop_statistics summary = statistics();
    EXPECT_EQ(summary.frames, game.renders.size());
    EXPECT_EQ(summary.updates, game.updates.size());
    EXPECT_DOUBLE_EQ(summary.frame_rate_hz, 100);
    EXPECT_EQ(summary.interval.max_ns, 10 * kMillisecond);
    EXPECT_EQ(summary.update.p99_ns, kMillisecond);
    EXPECT_EQ(summary.render.p50_ns, 2 * kMillisecond);
    EXPECT_EQ(summary.render.p99_ns, 5 * kMillisecond);

    std::vector<gl_frame_timing> frames(GAMELOOP_RECENT_FRAMES + 1);
    ASSERT_EQ(game.loop->log().copy_recent(frames), GAMELOOP_RECENT_FRAMES);
    EXPECT_EQ(frames[GAMELOOP_RECENT_FRAMES - 1].start_ns, game.updates.back().at);
    EXPECT_EQ(frames[1].start_ns - frames[0].start_ns, 10 * kMillisecond);
}

}  // namespace
}  // namespace gameloop::simulation
