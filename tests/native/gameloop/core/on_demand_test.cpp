#include "core/fixture.hpp"

namespace gameloop::simulation {
namespace {

class OnDemand : public LoopTest {
protected:
    void SetUp() override { game.set(&Settings::on_demand, 1); }
};

TEST_F(OnDemand, NothingAskedMeansNoFramesAndNoWakeUps) {
    run_for(kHour);
    EXPECT_TRUE(game.renders.empty());
    EXPECT_EQ(thread.machine.wake_ups + thread.ticks_taken, 0);
    EXPECT_EQ(thread.idles, 1);
}

TEST_F(OnDemand, RequestsMergeAndTheFirstDeltaIsOnePeriod) {
    game.set_rates(50, 0);
    for (std::size_t frames = 1; frames <= 3; ++frames) {
        run_for(kHour);
        const Nanos asked = thread.now();
        game.request_frame();
        game.request_frame();
        run_for(kSecond);
        ASSERT_EQ(game.renders.size(), frames);
        EXPECT_EQ(game.renders.back().at, asked);
        EXPECT_EQ(game.renders.back().frame.delta_ns, 20 * kMillisecond);
        EXPECT_EQ(game.updates.back().frame.delta_ns, 20 * kMillisecond);
    }
    EXPECT_EQ(statistics().lost_ns, 0);
    EXPECT_EQ(statistics().dropped_frames, 0);
}

TEST_F(OnDemand, RequestsRespectTheFrameRate) {
    for (const Nanos end = thread.now() + kSecond; thread.now() < end;) {
        game.request_frame();
        run_for(kMillisecond);
    }
    EXPECT_NEAR(count(game.renders), 60, 1);
}

TEST_F(OnDemand, AskingFromEachFrameRunsAtFullRate) {
    game.on_render = [&] { game.request_frame(); };
    game.request_frame();
    run_for(10 * kSecond);
    EXPECT_NEAR(count(game.renders), 600, 1);
}

TEST_F(OnDemand, AFrameAskedForWhileHiddenIsRenderedOnceShown) {
    thread.window = Visibility::hidden;
    game.request_frame();
    run_for(kSecond);
    EXPECT_TRUE(game.renders.empty());
    thread.window = Visibility::shown;
    run_for(kSecond);
    EXPECT_EQ(game.renders.size(), 1);
}

TEST_F(OnDemand, TurningItOffResumesWithoutCatchingUp) {
    run_for(kHour);
    game.set(&Settings::on_demand, 0);
    run_for(kSecond);
    EXPECT_NEAR(count(game.updates), 60, 1);
}

}  // namespace
}  // namespace gameloop::simulation
