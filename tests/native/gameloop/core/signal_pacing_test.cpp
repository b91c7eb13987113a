#include "core/fixture.hpp"

#include <deque>

namespace gameloop::simulation {
namespace {

// A semaphore, as the times at which it is released.
class Semaphore final : public Signals {
public:
    Semaphore(UiThread& thread, std::deque<Nanos>& releases)
        : thread_(thread), releases_(releases) {}

    void listen() override {
        if (!holds_signal()) {
            thread_.send_tick_at(releases_.empty() ? kNever : releases_.front());
        }
    }
    void stop_listening() override { thread_.send_tick_at(kNever); }
    bool holds_signal() override {
        return !releases_.empty() && releases_.front() <= thread_.now();
    }
    void use_signal() override { releases_.pop_front(); }
    bool has_failed() override { return failed; }

    bool failed = false;

private:
    UiThread& thread_;
    std::deque<Nanos>& releases_;
};

class PacedByHandle : public LoopTest {
protected:
    void SetUp() override {
        thread.machine.model = kHalfMillisecond;
        auto owned = std::make_unique<Semaphore>(thread, releases);
        semaphore = owned.get();
        game.loop->set_signals(std::move(owned));
    }

    void release_every(Nanos interval, int times) {
        for (int i = 1; i <= times; ++i) {
            releases.push_back(thread.now() + i * interval);
        }
    }

    std::deque<Nanos> releases;
    Semaphore* semaphore = nullptr;
};

TEST_F(PacedByHandle, EachSignalGivesOneFrameAtOnceInEveryPumpWhateverTheSettings) {
    thread.monitor = std::make_shared<Monitor>(thread.machine, 60);
    thread.in_background = true;
    game.set(&Settings::sync_to_display, 1);
    game.set(&Settings::background_frame_rate_hz, 5);
    for (const PumpKind pump :
         {PumpKind::idling, PumpKind::plain_c, PumpKind::modal, PumpKind::held_button}) {
        game.renders.clear();
        release_every(7 * kMillisecond, 142);
        const std::vector<Nanos> released(releases.begin(), releases.end());
        game.start();
        thread.pump_for(kSecond, pump);
        EXPECT_EQ(times_of(game.renders), released);
    }
    EXPECT_EQ(thread.machine.spun, 0);
    EXPECT_NEAR(seconds(game.game_time()), 4, 0.02);
}

TEST_F(PacedByHandle, ASignalJustBeforeAPressIsNotLost) {
    release_every(10 * kMillisecond, 20);
    game.start();
    thread.pump_for(15 * kMillisecond, PumpKind::blocking_wait);
    thread.pump_for(kSecond, PumpKind::held_button);
    EXPECT_EQ(game.renders.size(), 20);
}

TEST_F(PacedByHandle, SignalsThatPileUpAreAllAnsweredAndSoIsInput) {
    game.on_render = [&] { work(10 * kMillisecond); };
    release_every(0, 100);
    thread.queue.add({Kind::input, thread.now(), 0, 25 * kMillisecond});
    game.start();
    thread.pump_for(2 * kSecond, PumpKind::modal);
    EXPECT_EQ(game.renders.size(), 100);
    EXPECT_LE(std::ranges::max(thread.message_delays), kAtOnce);
}

TEST_F(PacedByHandle, AStoppedOrRestingLoopLeavesTheSignals) {
    game.on_render = [&] { game.stop(); };
    release_every(0, 5);
    run_for(kSecond);
    EXPECT_EQ(releases.size(), 4);

    game.on_render = nullptr;
    game.set(&Settings::on_demand, 1);
    game.request_frame();
    run_for(kSecond);
    EXPECT_EQ(releases.size(), 3);
}

TEST_F(PacedByHandle, ASoundCardsSignalsGoOnWhileHidden) {
    thread.window = Visibility::hidden;
    release_every(10 * kMillisecond, 100);
    run_for(5 * kSecond);
    thread.window = Visibility::shown;
    run_for(kSecond);
    EXPECT_EQ(statistics().frames, 100);
}

TEST_F(PacedByHandle, ASwapChainSurvivesBeingHidden) {
    constexpr int kDepth = 3;
    release_every(0, kDepth);
    game.on_render = [&] {
        releases.push_back(std::max(thread.now(), releases.empty() ? 0 : releases.back()) +
                           10 * kMillisecond);
    };
    run_for(kSecond);
    thread.window = Visibility::hidden;
    run_for(10 * kSecond);
    EXPECT_NEAR(seconds(game.game_time()), 11, 0.03);

    thread.window = Visibility::shown;
    run_for(kAtOnce);
    EXPECT_EQ(releases.size(), kDepth);
    game.renders.clear();
    run_for(kSecond);
    EXPECT_NEAR(count(game.renders), 100, 1);
}

TEST_F(PacedByHandle, AHandleThatCannotBeWaitedOnLeavesTheFrameRate) {
    semaphore->failed = true;
    run_for(kSecond);
    EXPECT_NEAR(count(game.renders), 60, 1);
}

}  // namespace
}  // namespace gameloop::simulation
