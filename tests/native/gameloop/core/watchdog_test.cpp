#include "core/watchdog.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "core/loop.hpp"
#include "core/manual_clock.hpp"
#include "core/settings.hpp"
#include "handle_table.hpp"

namespace gameloop {
namespace {

class RunningWatchdog : public Watchdog {
public:
    explicit RunningWatchdog(ManualClock& clock) : Watchdog(clock, clock.ticks) {}
    RunningWatchdog(const RunningWatchdog&) = delete;
    RunningWatchdog& operator=(const RunningWatchdog&) = delete;
    ~RunningWatchdog() {
        quit();
        thread_.join();
    }

private:
    std::thread thread_{[this] { run(); }};
};

class WatchdogTest : public testing::Test {
protected:
    bool sleeps_until(Nanos time) {
        return clock.eventually([&] { return clock.asleep_until == time; });
    }

    ManualClock clock;
    RunningWatchdog watchdog{clock};
};

TEST_F(WatchdogTest, TicksOnceForAnAlarmAndThenSleepsForGood) {
    watchdog.set_alarm(100);
    ASSERT_TRUE(sleeps_until(100));
    EXPECT_EQ(clock.posts, 0);
    clock.advance_to(100);
    ASSERT_TRUE(sleeps_until(kNever));
    EXPECT_EQ(clock.posts, 1);
}

TEST_F(WatchdogTest, PuttingTheAlarmOffWakesNobody) {
    watchdog.set_alarm(100);
    ASSERT_TRUE(sleeps_until(100));
    const int interruptions = clock.interruptions;
    watchdog.set_alarm(200);
    clock.advance_to(150);
    ASSERT_TRUE(sleeps_until(200));
    EXPECT_EQ(clock.interruptions, interruptions);
    EXPECT_EQ(clock.posts, 0);
}

TEST_F(WatchdogTest, ARefusedTickIsTriedAgain) {
    clock.accepts = false;
    watchdog.set_alarm(0);
    ASSERT_TRUE(sleeps_until(kMillisecond));
    clock.accepts = true;
    clock.advance_to(kMillisecond);
    ASSERT_TRUE(sleeps_until(kNever));
    EXPECT_EQ(clock.posts, 2);
}

TEST_F(WatchdogTest, NoEarlierAlarmIsLostInARace) {
    for (int i = 1; i <= 5000; ++i) {
        watchdog.set_alarm(i % 2 == 0 ? kNever : kSecond - i);
        watchdog.set_alarm(0);
        ASSERT_TRUE(clock.eventually([&] { return clock.posts == i; })) << i;
    }
}

TEST(Watchdog, EndsAtAnyMoment) {
    for (int i = 0; i < 300; ++i) {
        ManualClock clock;
        {
            RunningWatchdog watchdog(clock);
            watchdog.set_alarm(i % 2);
        }
        EXPECT_LE(clock.posts, 1);
    }
}

TEST(OtherThreads, MayRequestFramesWhileLoopsComeAndGo) {
    quatd::HandleTable<Loop> loops;
    std::atomic<std::uint64_t> latest = 0;
    std::atomic<int> requests = 0;
    std::thread asker([&] {
        while (requests < 50) {
            const auto loop = loops.find(latest);
            requests += loop && loop->request_frame() ? 1 : 0;
            std::this_thread::yield();
        }
    });
    while (requests < 50) {
        latest = loops.add(std::make_shared<Loop>(default_settings()));
        std::this_thread::yield();
        loops.remove(latest)->stop();
        EXPECT_EQ(loops.find(latest), nullptr);
    }
    asker.join();
}

}  // namespace
}  // namespace gameloop
