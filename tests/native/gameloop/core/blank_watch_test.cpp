#include "core/blank_watch.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "core/manual_clock.hpp"

namespace gameloop {
namespace {

// Each wait moves the clock by itself.
class ScriptedOutput final : public Output {
public:
    explicit ScriptedOutput(ManualClock& clock) : clock_(clock) {}

    bool wait_for_blank() override {
        ++waits;
        clock_.advance_to(clock_.now() + duration);
        return succeeds;
    }

    std::atomic<Nanos> duration = 10 * kMillisecond;
    std::atomic<bool> succeeds = true;
    std::atomic<int> waits = 0;

private:
    ManualClock& clock_;
};

class BlankWatchTest : public testing::Test {
protected:
    void TearDown() override {
        watch.quit();
        thread.join();
    }

    bool listens_until(Nanos time, bool tick = false) {
        watch.listen_until(time, tick);
        return clock.eventually(
            [&] { return clock.now() >= time && clock.asleep_until == kNever; });
    }

    ManualClock clock;
    ScriptedOutput output{clock};
    BlankWatch watch{clock, clock.ticks};
    std::thread thread{[this] { watch.run(output); }};
};

TEST_F(BlankWatchTest, ReportsEachBlankInOrderWhileSomebodyListens) {
    for (Nanos end = 30 * kMillisecond; end < 30 * kSecond; end += 30 * kMillisecond) {
        ASSERT_TRUE(listens_until(end));
        ASSERT_EQ(watch.take(), end - 20 * kMillisecond);
        ASSERT_EQ(watch.take(), end - 10 * kMillisecond);
        ASSERT_EQ(watch.take(), end);
        ASSERT_EQ(watch.take(), std::nullopt);
    }
    EXPECT_EQ(clock.posts, 0);
}

TEST_F(BlankWatchTest, TicksWhenAskedAndNeverOverwritesAReport) {
    ASSERT_TRUE(listens_until(10 * kSecond, true));
    EXPECT_EQ(clock.posts, 1000);
    EXPECT_EQ(watch.take(), 10 * kMillisecond);
}

TEST_F(BlankWatchTest, AWaitThatFailsOrReturnsAtOnceIsRetriedCheaply) {
    output.duration = 0;
    watch.listen_until(kSecond, false);
    for (const bool succeeds : {true, false}) {
        ASSERT_TRUE(clock.eventually(
            [&] { return clock.asleep_until == clock.now() + 200 * kMillisecond; }));
        output.succeeds = succeeds;
        clock.advance_to(clock.now() + 200 * kMillisecond);
    }
    ASSERT_TRUE(clock.eventually([&] { return clock.asleep_until == 600 * kMillisecond; }));
    EXPECT_LE(output.waits, 12);
    EXPECT_EQ(watch.take(), std::nullopt);

    output.succeeds = true;
    output.duration = 10 * kMillisecond;
    clock.advance_to(600 * kMillisecond);
    ASSERT_TRUE(listens_until(kSecond));
    EXPECT_EQ(watch.take(), 610 * kMillisecond);
}

}  // namespace
}  // namespace gameloop
