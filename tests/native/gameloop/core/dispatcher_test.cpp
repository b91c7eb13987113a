#include "core/fixture.hpp"

namespace gameloop::simulation {
namespace {

class Dispatching : public LoopTest {
protected:
    void SetUp() override { thread.machine.model = kHalfMillisecond; }
};

TEST_F(Dispatching, LoopsKeepTheirOwnRatesAndIdleReturnsAtOnce) {
    RecordedLoop slow(thread);
    slow.set_rates(30, 30);
    slow.start();
    run_for(60 * kSecond);
    EXPECT_NEAR(count(game.renders), 3600, 1);
    EXPECT_NEAR(count(slow.renders), 1800, 1);
    EXPECT_LE(thread.longest_idle, kAtOnce);
}

TEST_F(Dispatching, SlowRatesArePreciseWithoutStayingInIdle) {
    for (const double rate : {1.0, 24.0, 25.0}) {
        game.set_rates(rate, rate);
        run_for(20 * kSecond);
        game.renders.clear();
        run_for(200 * kSecond);
        EXPECT_LE(interval_error(times_of(game.renders), rate, 0.99), 100 * kMicrosecond) << rate;
    }
    EXPECT_LE(thread.longest_idle, kAtOnce);
}

TEST_F(Dispatching, AModalPumpKeepsRateAndPrecision) {
    run_for(kSecond);
    game.renders.clear();
    thread.pump_for(20 * kSecond, PumpKind::modal);
    run_for(kSecond);
    EXPECT_NEAR(count(game.renders), 21 * 60, 1);
    EXPECT_LE(interval_error(times_of(game.renders), 60, 0.99), 100 * kMicrosecond);
}

TEST_F(Dispatching, AQueueThatNeverEmptiesKeepsTheRate) {
    thread.post_every(0, 50 * kMicrosecond);
    thread.queue.add({Kind::paint, thread.now()});
    run_for(10 * kSecond);
    EXPECT_EQ(thread.idles, 0);
    EXPECT_NEAR(count(game.renders), 600, 1);
}

TEST_F(Dispatching, ABacklogGetsHalfOfTheTimeAndTheFramesTheRest) {
    game.on_render = [&] { work(20 * kMillisecond); };
    for (int posts = 0; posts < 60; ++posts) {
        thread.post_every(0, kMillisecond);
    }
    run_for(10 * kSecond);
    EXPECT_GT(count(thread.message_delays), 4500);
    EXPECT_GT(count(game.renders), 200);
}

TEST_F(Dispatching, NoFrameRunsWhileAHandlerOfAPressBlocks) {
    run_for(kSecond);
    game.renders.clear();
    thread.dispatcher.on_press();
    thread.pump_for(kSecond, PumpKind::blocking_wait);
    EXPECT_TRUE(game.renders.empty());
    thread.pump_for(kSecond, PumpKind::held_button);
    EXPECT_NEAR(count(game.renders), 60, 1);
}

TEST_F(Dispatching, AnIdleHandlerMayWorkWhileTheQueueIsEmptyWithoutDelayingAFrame) {
    Nanos worked = 0;
    thread.on_idle = [&] {
        for (; thread.dispatcher.is_app_idle(); worked += 100 * kMicrosecond) {
            work(100 * kMicrosecond);
        }
    };
    run_for(10 * kSecond);
    EXPECT_GT(worked, 2 * kSecond);
    EXPECT_LE(interval_error(times_of(game.renders), 60, 1), kMillisecond);
}

TEST_F(Dispatching, MessagesWaitOnlyForTheSpin) {
    thread.post_every(3'700 * kMicrosecond, 0);
    run_for(10 * kSecond);
    std::ranges::sort(thread.message_delays);
    EXPECT_EQ(thread.message_delays[thread.message_delays.size() * 3 / 4], 0);
    EXPECT_LE(thread.message_delays.back(), kMaxSpin);
    EXPECT_NEAR(count(game.renders), 600, 1);
}

TEST_F(Dispatching, OverrunningFramesLetInputThroughInEitherPump) {
    game.on_render = [&] {
        EXPECT_FALSE(thread.queue.holds(Kind::input));
        work(33 * kMillisecond);
        thread.queue.add({Kind::input, thread.now()});
    };
    run_for(kSecond);
    thread.pump_for(kSecond, PumpKind::modal);
    EXPECT_GT(count(game.renders), 55);
}

TEST_F(Dispatching, ADialogOpenedByAFrameHoldsOnlyThatLoop) {
    RecordedLoop other(thread);
    other.start();
    for (const PumpKind dialog : {PumpKind::idling, PumpKind::modal}) {
        game.renders.clear();
        other.renders.clear();
        game.on_render = [&] {
            if (game.renders.size() == 1) {
                thread.pump_for(2 * kSecond, dialog);
                EXPECT_EQ(game.renders.size(), 1);
            }
        };
        run_for(3 * kSecond);
        EXPECT_NEAR(count(other.renders), 180, 3);
        EXPECT_NEAR(count(game.renders), 61, 2);
    }
}

TEST_F(Dispatching, ADialogOpenedByAFrameDuringADragHoldsOnlyThatLoop) {
    RecordedLoop other(thread);
    other.start();
    game.on_render = [&] {
        if (game.renders.size() == 10) {
            thread.pump_for(2 * kSecond, PumpKind::modal);
        }
    };
    game.start();
    thread.pump_for(3 * kSecond, PumpKind::modal);
    EXPECT_NEAR(count(other.renders), 180, 3);
    EXPECT_NEAR(count(game.renders), 61, 2);
}

TEST_F(Dispatching, ALoneLoopHeldByItsDialogCostsNothing) {
    game.on_render = [&] {
        const std::int64_t idles = thread.idles;
        thread.pump_for(kHour);
        EXPECT_EQ(thread.idles, idles + 1);
        game.stop();
    };
    run_for(kSecond);
    EXPECT_EQ(game.renders.size(), 1);
}

}  // namespace
}  // namespace gameloop::simulation
