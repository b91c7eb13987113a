#include "core/fixture.hpp"

#include "last_error.hpp"

namespace gameloop::simulation {
namespace {

class Advancing : public LoopTest {
protected:
    void advance(Nanos duration) { game.loop->advance(thread.machine, duration); }
};

TEST_F(Advancing, RunsThoseFramesNowHoweverSlowOrHidden) {
    thread.window = Visibility::hidden;
    game.set_rates(10, 600);
    game.on_update = [&] { work(kSecond); };
    advance(2 * kSecond);
    EXPECT_EQ(game.renders.size(), 20);
    EXPECT_EQ(game.updates.size(), 1200);
    EXPECT_EQ(game.renders.back().frame.total_ns, 2 * kSecond);
    EXPECT_EQ(statistics().lost_ns, 0);
    EXPECT_FALSE(game.loop->state().running);
}

TEST_F(Advancing, ARoundedPeriodIsAlwaysOneFrameAndRemaindersAddUp) {
    for (std::size_t frames = 1; frames <= 1000; ++frames) {
        advance(16'666'600);
        ASSERT_EQ(game.updates.size(), frames);
    }
    for (int i = 0; i < 1000; ++i) {
        advance(kMillisecond);
    }
    EXPECT_EQ(game.updates.size(), 1060);
}

TEST_F(Advancing, FollowsTheSettings) {
    game.set_rates(kUncapped, 0);
    game.set(&Settings::time_scale, 2);
    advance(kSecond);
    EXPECT_EQ(game.updates.size(), 60);
    EXPECT_NEAR(seconds(game.game_time()), 2, 1e-8);

    game.set(&Settings::paused, 1);
    game.set(&Settings::on_demand, 1);
    game.request_frame();
    advance(kSecond);
    EXPECT_EQ(game.updates.size(), 60);
    EXPECT_EQ(game.renders.size(), 61);
}

TEST_F(Advancing, EndsAtAStopAndIsRefusedWhileRunningOrInsideAFrame) {
    game.on_render = [&] {
        EXPECT_THROW(advance(kSecond), quatd::StatusError);
        game.stop();
    };
    advance(kSecond);
    EXPECT_EQ(game.renders.size(), 1);
    game.start();
    EXPECT_THROW(advance(kSecond), quatd::StatusError);
}

}  // namespace
}  // namespace gameloop::simulation
