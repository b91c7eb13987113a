#include "core/fixture.hpp"

namespace gameloop::simulation {
namespace {

using Updates = LoopTest;

TEST_F(Updates, EqualRatesGiveOneAFrameInSpiteOfJitterAndStalls) {
    thread.machine.model = kOneMillisecond;
    game.set(&Settings::precision, GAMELOOP_PRECISION_POWER_SAVER);
    for (Nanos stall = 0; stall < 60 * kMillisecond; stall += kMillisecond / 3) {
        work(stall);
        run_for(100 * kMillisecond);
        game.updates.clear();
        game.renders.clear();
        run_for(kSecond);
        ASSERT_EQ(game.updates.size(), game.renders.size());
        for (std::size_t i = 0; i < game.renders.size(); ++i) {
            ASSERT_EQ(game.updates[i].at, game.renders[i].at);
            ASSERT_EQ(game.renders[i].frame.alpha, 1);
        }
    }
}

TEST_F(Updates, InterpolatedMotionIsEvenAtAnyPairOfRates) {
    thread.machine.model = kOneMillisecond;
    for (const auto& [frame_rate, update_rate] :
         {std::pair{144.0, 60.0}, {120.0, 60.0}, {60.0, 25.0}, {50.0, 60.0}, {59.94, 60.0}}) {
        RecordedLoop other(thread);
        other.set_rates(frame_rate, update_rate);
        double previous = 0;
        other.on_render = [&] {
            const gl_frame& frame = other.renders.back().frame;
            ASSERT_TRUE(frame.alpha > 0 && frame.alpha <= 1);
            const double shown =
                (count(other.updates) - 1 + frame.alpha) / other.loop->settings().update_rate_hz;
            ASSERT_NEAR(shown - previous, 1 / other.loop->settings().frame_rate_hz, 1e-8);
            ASSERT_NEAR(seconds(frame.total_ns), shown, 1e-8);
            previous = shown;
        };
        other.start();
        thread.pump_for(20 * kSecond);
        EXPECT_NEAR(count(other.updates), 20 * update_rate, 2);
    }
}

TEST_F(Updates, RateZeroMeasuresTheDelta) {
    thread.machine.model = kOneMillisecond;
    game.set(&Settings::precision, GAMELOOP_PRECISION_POWER_SAVER);
    game.set_rates(60, 0);
    run_for(kSecond);
    ASSERT_EQ(game.updates.size(), game.renders.size());
    for (std::size_t i = 1; i < game.updates.size(); ++i) {
        EXPECT_EQ(game.updates[i].frame.delta_ns, game.updates[i].at - game.updates[i - 1].at);
        EXPECT_EQ(game.renders[i].frame.alpha, 1);
    }
}

TEST_F(Updates, AfterRenderKeepsUnevenUpdatesFromDelayingTheRender) {
    game.set_rates(25, 25);
    game.set(&Settings::update_order, GAMELOOP_UPDATE_AFTER_RENDER);
    game.on_update = [&] { work(static_cast<Nanos>(game.updates.size() % 4) * 8 * kMillisecond); };
    run_for(10 * kSecond);
    ASSERT_EQ(game.updates.size(), game.renders.size() + 1);
    for (std::size_t i = 0; i < game.renders.size(); ++i) {
        EXPECT_EQ(game.updates[i + 1].at, game.renders[i].at);
    }
    game.renders.erase(game.renders.begin());
    EXPECT_EQ(interval_error(times_of(game.renders), 25, 1), 0);
}

TEST_F(Updates, ChangingTheOrderNeitherLosesNorRepeatsTime) {
    game.set_rates(144, 60);
    game.on_render = [&] { game.set(&Settings::update_order, game.renders.size() / 3 % 2); };
    run_for(60 * kSecond);
    EXPECT_NEAR(count(game.updates), 3600, 2);
}

TEST_F(Updates, SlowerThanRealTimeTheyStillLetFramesAndMessagesThrough) {
    game.on_update = [&] { work(20 * kMillisecond); };
    thread.post_every(100 * kMillisecond, 0);
    run_for(20 * kSecond);
    EXPECT_GT(count(game.renders), 20 * 20);
    EXPECT_LE(std::ranges::max(thread.message_delays), kAtOnce);
    EXPECT_GT(statistics().lost_ns, 2 * kSecond);
    EXPECT_NEAR(seconds(game.game_time() + statistics().lost_ns), 20, 0.35);
}

TEST_F(Updates, PauseStopsThemButNotRendersAndStepRunsOne) {
    game.set_rates(144, 60);
    run_for(kSecond);
    const std::size_t before = game.updates.size();
    game.set(&Settings::paused, 1);
    game.renders.clear();
    run_for(kSecond);
    EXPECT_EQ(game.updates.size(), before);
    EXPECT_NEAR(count(game.renders), 144, 1);
    EXPECT_EQ(game.renders.front().frame.alpha, game.renders.back().frame.alpha);

    game.step();
    game.step();
    run_for(kSecond);
    EXPECT_EQ(game.updates.size(), before + 2);
    EXPECT_EQ(game.renders.back().frame.alpha, 1);

    game.set(&Settings::paused, 0);
    run_for(kSecond);
    EXPECT_NEAR(count(game.updates), static_cast<double>(before) + 62, 1);
    EXPECT_EQ(statistics().lost_ns, 0);
}

TEST_F(Updates, PausingFromOneEndsTheFramesOthers) {
    game.set(&Settings::time_scale, 8);
    game.on_update = [&] { game.set(&Settings::paused, game.updates.size() == 3); };
    run_for(kSecond);
    EXPECT_EQ(game.updates.size(), 3);
}

TEST_F(Updates, TimeScaleChangesTheirNumberButNotTheirSize) {
    for (const double scale : {0.0, 0.25, 1.5, 8.0}) {
        game.set(&Settings::time_scale, scale);
        game.updates.clear();
        run_for(10 * kSecond);
        EXPECT_NEAR(count(game.updates), 600 * scale, scale + 1);
        for (const auto& update : game.updates) {
            ASSERT_DOUBLE_EQ(update.frame.delta_seconds, 1.0 / 60);
        }
    }
}

TEST_F(Updates, SlowingDownWhileBehindBringsNoBurstAndLosesNoMoreThanRealTime) {
    game.on_update = [&] { work(4 * kMillisecond); };
    game.set(&Settings::time_scale, 8);
    run_for(kSecond);
    game.set(&Settings::time_scale, 1);
    game.updates.clear();
    run_for(kSecond / 4);
    EXPECT_NEAR(count(game.updates), 15, 2);
    // Half of the first second's updates could not be done.
    EXPECT_NEAR(seconds(statistics().lost_ns), 0.5, 0.06);
}

TEST_F(Updates, GameTimeIsTrueAndNeverGoesBackWhileTheRatesAlternate) {
    for (const std::size_t frames_between_changes : {1U, 2U, 7U}) {
        for (const auto& [one, other] : {std::pair{30.0, 240.0}, {60.0, 60.0}, {0.0, 20.0}}) {
            RecordedLoop changing(thread);
            Nanos shown = 0;
            changing.on_render = [&, first = one, second = other] {
                const gl_frame& frame = changing.renders.back().frame;
                ASSERT_GE(frame.total_ns, std::exchange(shown, frame.total_ns));
                const gl_frame& latest = changing.updates.back().frame;
                ASSERT_NEAR(seconds(latest.total_ns - frame.total_ns),
                            (1 - frame.alpha) * latest.delta_seconds, 1e-8);
                const std::size_t turn = changing.renders.size() / frames_between_changes;
                changing.set_rates(turn % 3 == 0 ? 60 : 144, turn % 2 == 0 ? first : second);
            };
            changing.start();
            thread.pump_for(20 * kSecond);
            EXPECT_NEAR(seconds(shown), 20, 0.06);
        }
    }
}

TEST(Stepper, NoiseInAPeriodThatIsNearlyOneStepNeitherDoublesNorSkipsAStep) {
    Stepper stepper;
    stepper.set_rate(60);
    for (int frame = 1; frame <= 1000; ++frame) {
        const double period =
            period_of(60) + (frame % 40 < 20 ? 1000 : -1000) * (frame > 10 ? 1 : 0);
        stepper.begin(period, period);
        while (stepper.is_due()) {
            stepper.take();
        }
        stepper.end(kSecond);
        ASSERT_EQ(stepper.updates(), frame);
    }
}

TEST_F(Updates, NoneRunsAfterAStopFromOneOfThem) {
    game.set(&Settings::time_scale, 8);
    game.on_update = [&] { game.stop(); };
    run_for(kSecond);
    EXPECT_EQ(game.updates.size(), 1);
    EXPECT_TRUE(game.renders.empty());
}

TEST_F(Updates, AnExceptionStopsItsLoopAndGoesNoFurther) {
    game.on_update = [] { throw std::runtime_error("from a callback"); };
    run_for(kSecond);
    EXPECT_EQ(game.updates.size(), 1);
    EXPECT_FALSE(game.loop->state().running);
}

}  // namespace
}  // namespace gameloop::simulation
