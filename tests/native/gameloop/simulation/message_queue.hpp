#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

#include "core/time.hpp"

namespace gameloop::simulation {

enum class Kind : std::uint8_t { sent_tick, tick, wake_up, posted, quit, input, paint, timer };

struct Message {
    Kind kind = Kind::posted;
    Nanos arrives = 0;
    Nanos cost = 0;
    Nanos again_after = kNever;  // its handler causes the same message, this much later
};

// A thread's messages, in the order that Windows hands them out: sent, posted, WM_QUIT, input,
// paint, timer. It also holds those that have yet to arrive.
class MessageQueue {
public:
    // The kinds that a pump takes.
    using Filter = bool (*)(Kind);

    MessageQueue() { messages_.reserve(64); }

    void add(const Message& message) { messages_.push_back(message); }
    void remove(const Message* message) {
        messages_.erase(messages_.begin() + (message - messages_.data()));
    }
    void clear(Filter filter) {
        std::erase_if(messages_, [&](const Message& message) { return filter(message.kind); });
    }

    const Message* first(Nanos now, Filter filter) const {
        const Message* best = nullptr;
        for (const Message& message : messages_) {
            if (message.arrives <= now && filter(message.kind) &&
                (best == nullptr || order(message) < order(*best))) {
                best = &message;
            }
        }
        return best;
    }

    Nanos next_arrival(Filter filter) const {
        Nanos next = kNever;
        for (const Message& message : messages_) {
            next = filter(message.kind) ? std::min(next, message.arrives) : next;
        }
        return next;
    }

    bool holds(Kind kind) const {
        return std::ranges::find(messages_, kind, &Message::kind) != messages_.end();
    }

private:
    static std::tuple<Kind, Nanos> order(const Message& message) {
        const bool posted = message.kind == Kind::tick || message.kind == Kind::wake_up;
        return {posted ? Kind::posted : message.kind, message.arrives};
    }

    std::vector<Message> messages_;
};

}  // namespace gameloop::simulation
