#include "core/fixture.hpp"

#include "core/counting_new.hpp"

namespace gameloop::simulation {
namespace {

TEST_F(LoopTest, AFrameAllocatesNothing) {
    thread.machine.model = kOneMillisecond;
    game.updates.reserve(10'000);
    game.renders.reserve(10'000);
    game.on_render = [&] {
        game.set(&Settings::frame_rate_hz, statistics().frames % 2 == 0 ? 60 : 61);
    };
    const std::int64_t before = allocations();
    run_for(10 * kSecond);
    thread.pump_for(10 * kSecond, PumpKind::modal);
    EXPECT_GT(before, 0);
    EXPECT_EQ(allocations(), before);
    EXPECT_GT(game.renders.size(), 1200);
}

TEST_F(LoopTest, AFrameOnTheDisplayAllocatesNothing) {
    thread.monitor = std::make_shared<Monitor>(thread.machine, 144);
    game.updates.reserve(10'000);
    game.renders.reserve(10'000);
    game.set(&Settings::sync_to_display, 1);
    run_for(kMillisecond);
    const std::int64_t before = allocations();
    run_for(10 * kSecond);
    EXPECT_EQ(allocations(), before);
    EXPECT_TRUE(game.loop->state().synced);
}

}  // namespace
}  // namespace gameloop::simulation
