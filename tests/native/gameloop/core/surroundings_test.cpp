#include "core/fixture.hpp"

#include "core/session.hpp"

namespace gameloop::simulation {
namespace {

using Surroundings = LoopTest;

TEST_F(Surroundings, TheBackgroundCapLosesNoGameTimeAndLiftsAtOnce) {
    game.set(&Settings::background_frame_rate_hz, 1);
    run_for(kSecond);
    thread.in_background = true;
    game.renders.clear();
    const Nanos spun = thread.machine.spun;
    run_for(10 * kSecond + 700 * kMillisecond);
    EXPECT_NEAR(count(game.renders), 10, 1);
    EXPECT_EQ(thread.machine.spun, spun);

    thread.in_background = false;
    game.renders.clear();
    const Nanos activated = thread.now();
    run_for(kSecond);
    EXPECT_LE(game.renders.front().at - activated, kAtOnce);
    EXPECT_NEAR(count(game.renders), 60, 1);
    EXPECT_NEAR(seconds(game.game_time()), 12.7, 0.02);
    EXPECT_EQ(statistics().lost_ns, 0);
    EXPECT_EQ(statistics().dropped_frames, 0);
}

TEST_F(Surroundings, ThereIsNoBackgroundCapByDefault) {
    thread.in_background = true;
    run_for(kSecond);
    EXPECT_NEAR(count(game.renders), 60, 1);
}

TEST_F(Surroundings, AStoppedLoopIsNeitherHiddenNorInTheBackground) {
    game.set(&Settings::background_frame_rate_hz, 1);
    thread.in_background = true;
    thread.window = Visibility::hidden;
    run_for(kSecond);
    EXPECT_TRUE(game.loop->state().background && game.loop->state().hidden);
    game.stop();
    EXPECT_FALSE(game.loop->state().background || game.loop->state().hidden);
}

TEST_F(Surroundings, AHiddenUncappedLoopUpdatesWithoutRenderingOrSpinning) {
    game.set_rates(kUncapped, 100);
    thread.window = Visibility::hidden;
    run_for(10 * kSecond);
    EXPECT_TRUE(game.renders.empty());
    EXPECT_NEAR(count(game.updates), 1000, 2);
    EXPECT_EQ(thread.machine.spun, 0);
    EXPECT_LT(thread.machine.wake_ups, 1000);
}

TEST_F(Surroundings, AWindowThatAppearsIsRenderedAtOnceEvenAtALowRate) {
    game.set_rates(0.1, 60);
    thread.window = Visibility::hidden;
    run_for(kSecond);
    thread.window = Visibility::shown;
    run_for(kAtOnce);
    EXPECT_EQ(game.renders.size(), 1);
}

TEST_F(Surroundings, ADestroyedOwnerStopsTheLoop) {
    game.on_update = [&] { thread.window = Visibility::destroyed; };
    run_for(kSecond);
    EXPECT_EQ(game.updates.size(), 1);
    EXPECT_TRUE(game.renders.empty());
    EXPECT_FALSE(game.loop->state().running);
}

TEST_F(Surroundings, AClosedOwnerRestsTheLoopUntilItOpensAgain) {
    run_for(kSecond);
    game.set(&Settings::owner_window, GAMELOOP_WINDOW_CLOSED);
    const std::int64_t wake_ups = thread.machine.wake_ups;
    run_for(kHour);
    EXPECT_EQ(thread.machine.wake_ups, wake_ups);
    EXPECT_TRUE(game.loop->state().running);

    game.set(&Settings::owner_window, 1);
    run_for(kSecond);
    EXPECT_NEAR(count(game.updates), 120, 2);
    EXPECT_EQ(statistics().lost_ns, 0);
}

TEST_F(Surroundings, AWindowThatAppearsUnderAModalPumpIsRenderedAtOnce) {
    game.set_rates(0.1, 60);
    thread.window = Visibility::hidden;
    run_for(kSecond);
    thread.window = Visibility::shown;
    thread.dispatcher.on_surroundings_changed();
    thread.pump_for(kAtOnce, PumpKind::modal);
    EXPECT_EQ(game.renders.size(), 1);
}

TEST_F(Surroundings, NoCallbackFollowsAbandonment) {
    game.on_update = [&] { game.loop->abandon(); };
    run_for(kSecond);
    EXPECT_EQ(game.updates.size(), 1);
    EXPECT_TRUE(game.renders.empty());
    thread.dispatcher.remove_abandoned();
    EXPECT_TRUE(thread.dispatcher.is_empty());
}

TEST(Session, IsWatchedUnlessLockedDisconnectedOrDarkAtTheMachineItself) {
    EXPECT_TRUE(Session{}.is_watched());
    EXPECT_FALSE(Session{.locked = true}.is_watched());
    EXPECT_FALSE(Session{.display_off = true}.is_watched());
    EXPECT_TRUE((Session{.display_off = true, .remote = true}.is_watched()));
    EXPECT_FALSE((Session{.locked = true, .remote = true}.is_watched()));
    EXPECT_FALSE((Session{.disconnected = true, .remote = true}.is_watched()));
}

}  // namespace
}  // namespace gameloop::simulation
