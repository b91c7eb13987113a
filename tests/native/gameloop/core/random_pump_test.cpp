// Mixes loops, pumps, messages and races at random, and holds the loop's three promises: it never
// stalls, never starves and never re-enters.

#include "core/fixture.hpp"

#include <algorithm>
#include <random>

namespace gameloop::simulation {
namespace {

constexpr Nanos kLongestMessage = 4 * kMillisecond;

class RandomPump : public testing::TestWithParam<unsigned> {
protected:
    struct Player {
        explicit Player(UiThread& thread) : game(thread) {}

        RecordedLoop game;
        Nanos cost = 0;
        Nanos period = 0;
        Nanos last_frame = 0;
        bool inside = false;
    };

    void SetUp() override {
        thread.machine.model = pick({kPerfect, kHalfMillisecond, kOneMillisecond});
        thread.machine.shift(GetParam());
        thread.pump_cost = pick({kMicrosecond, 40 * kMicrosecond});
        thread.watchdog_race = pick<Nanos>({0, 100 * kMicrosecond, 2 * kMillisecond});
        if (pick({false, false, true})) {
            thread.monitor = std::make_shared<Monitor>(thread.machine, pick({59.94, 144.0}));
        }
        thread.on_message = [this](const Message& message) { check_served(message); };
        thread.on_idle = [this] { check_idle(); };
        for (int loops = pick({1, 1, 2, 3}); loops > 0; --loops) {
            add_player();
        }
    }

    void add_player() {
        Player& player = *players.emplace_back(std::make_unique<Player>(thread));
        const double rate = pick({2.0, 30.0, 60.0, 144.0, 1000.0, kUncapped, kUncapped});
        player.period = std::llround(period_of(std::min(rate, 60.0)));
        player.cost = pick<Nanos>({50 * kMicrosecond, 300 * kMicrosecond, 5 * kMillisecond,
                                   16 * kMillisecond, 100 * kMillisecond});
        round += player.cost;
        player.game.set_rates(rate, 0);
        player.game.set(&Settings::precision, pick({0, 1, 2}));
        player.game.set(&Settings::sync_to_display, pick({0, 0, 1}));
        player.game.on_render = [this, &player] { play(player); };
        player.last_frame = thread.now();
        player.game.start();
    }

    void play(Player& player) {
        ASSERT_FALSE(player.inside) << "a frame nested";
        ASSERT_FALSE(blocked) << "a frame ran in a blocking wait";
        check_not_stalled(player);
        player.inside = true;
        // Most programs invalidate something in each frame.
        if (frames_paint && !thread.queue.holds(Kind::paint)) {
            thread.queue.add({Kind::paint, thread.now(), kLongestMessage});
        }
        if (random_() % 16 == 0) {
            blocked = true;
            thread.pump_for(player.cost, PumpKind::blocking_wait);
            blocked = false;
        } else {
            thread.machine.time += player.cost;
        }
        if (pump != PumpKind::held_button && !in_dialog && random_() % 200 == 0) {
            open_dialog();
        }
        player.inside = false;
        player.last_frame = thread.now();
    }

    void open_dialog() {
        const PumpKind outer = pump;
        in_dialog = true;
        run_pump(pick({PumpKind::idling, PumpKind::modal}), 300 * kMillisecond);
        in_dialog = false;
        begin(outer);
    }

    // A phase of the test: one kind of pump, with messages of every kind at random moments.
    void run_phase() {
        const PumpKind kind = pick({PumpKind::idling, PumpKind::plain_c, PumpKind::modal,
                                    PumpKind::held_button, PumpKind::blocking_wait});
        const Nanos duration = 3 * kSecond;
        frames_paint = pick({false, true});
        for (int messages = pick({0, 3, 12}); messages > 0; --messages) {
            thread.queue.add(
                {pick({Kind::posted, Kind::quit, Kind::input, Kind::paint, Kind::timer}),
                 thread.now() + thread.machine.up_to(duration),
                 thread.machine.up_to(kLongestMessage)});
        }
        // Under a backlog, or an endless chain of posts, Windows itself serves nothing else.
        flooded = pick({false, false, false, true});
        for (int posts = flooded ? pick({1, 40}) : 0; posts > 0; --posts) {
            thread.post_every(0, kLongestMessage);
        }
        thread.send_tick_at(thread.now() + thread.machine.up_to(duration));

        blocked = kind == PumpKind::blocking_wait;
        run_pump(kind, duration);
        blocked = false;
        thread.queue.clear([](Kind each) { return each >= Kind::posted; });
    }

    void run_pump(PumpKind kind, Nanos duration) {
        begin(kind);
        thread.pump_for(duration, kind);
        for (const auto& player : players) {
            if (blocked) {
                player->last_frame = thread.now();
            } else if (!player->inside) {
                check_not_stalled(*player);
            }
        }
        if (kind == PumpKind::idling || kind == PumpKind::plain_c) {
            check_idle();
        }
        if (const Message* oldest =
                thread.queue.first(thread.now() - service_bound(), is_the_programs);
            oldest && kind <= PumpKind::modal) {
            check_served(*oldest);
        }
    }

    void begin(PumpKind kind) {
        pump = kind;
        pump_began = last_idle = thread.now();
    }

    // A frame may wait for a round of the others' frames, and for the pump's share of the time.
    void check_not_stalled(const Player& player) {
        EXPECT_LE(thread.now() - player.last_frame, player.period + 2 * round + kAtOnce)
            << "stalled " << *this;
    }

    void check_served(const Message& message) {
        if (!flooded && !blocked) {
            EXPECT_LE(thread.now() - std::max(message.arrives, pump_began), service_bound())
                << "starved message " << static_cast<int>(message.kind) << " " << *this;
        }
    }

    void check_idle() {
        if (!flooded && !is_resting()) {
            EXPECT_LE(thread.now() - last_idle, service_bound() + longest_period())
                << "starved Idle " << *this;
        }
        last_idle = thread.now();
    }

    // Two rounds of frames; where they are short, the time that the pump is owed a turn after.
    Nanos service_bound() const { return 2 * round + 2 * kAtOnce; }

    Nanos longest_period() const {
        return (*std::ranges::max_element(players, {},
                                          [](const auto& each) { return each->period; }))
            ->period;
    }

    friend std::ostream& operator<<(std::ostream& out, const RandomPump& test) {
        out << "in pump " << static_cast<int>(test.pump) << (test.flooded ? ", flooded" : "")
            << (test.frames_paint ? ", painting" : "") << (test.in_dialog ? ", in a dialog" : "");
        for (const auto& player : test.players) {
            out << "; " << player->cost << " ns at " << player->game.loop->settings().frame_rate_hz;
        }
        return out;
    }

    bool is_resting() const { return in_dialog && players.size() == 1; }
    static bool is_the_programs(Kind kind) { return kind >= Kind::posted; }

    template <typename T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[random_() % choices.size()];
    }

    UiThread thread;
    std::vector<std::unique_ptr<Player>> players;
    Nanos round = 0;
    PumpKind pump = PumpKind::idling;
    Nanos pump_began = 0;
    Nanos last_idle = 0;
    bool frames_paint = false;
    bool flooded = false;
    bool blocked = false;
    bool in_dialog = false;

private:
    std::mt19937 random_{GetParam()};
};

TEST_P(RandomPump, FramesAndMessagesAreServedInTimeAndNoFrameReenters) {
    for (int phase = 0; phase < 8 && !HasFailure(); ++phase) {
        run_phase();
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomPump, testing::Range(0U, 200U));

}  // namespace
}  // namespace gameloop::simulation
