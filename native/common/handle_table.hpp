#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

namespace quatd {

// Maps 64-bit handles to objects, for any thread. A handle carries its slot's generation, so a
// stale one finds nothing even after the slot is reused. Zero is never a handle.
template <typename T, typename Mutex = std::mutex>
class HandleTable {
public:
    std::uint64_t add(std::shared_ptr<T> object) {
        const std::scoped_lock lock(mutex_);
        std::uint32_t index = 0;
        while (index < slots_.size() && slots_[index].object) {
            ++index;
        }
        if (index == slots_.size()) {
            slots_.emplace_back();
        }
        Slot& slot = slots_[index];
        slot.object = std::move(object);
        ++slot.generation;
        return (std::uint64_t{slot.generation} << 32U) | (index + 1U);
    }

    // Null for a null, stale or invented handle. The result outlives a concurrent remove().
    std::shared_ptr<T> find(std::uint64_t handle) {
        const std::scoped_lock lock(mutex_);
        const Slot* slot = slot_of(handle);
        return slot ? slot->object : nullptr;
    }

    // Returns the object, so that its destructor runs outside the lock.
    std::shared_ptr<T> remove(std::uint64_t handle) {
        const std::scoped_lock lock(mutex_);
        Slot* slot = slot_of(handle);
        return slot ? std::exchange(slot->object, nullptr) : nullptr;
    }

private:
    struct Slot {
        std::shared_ptr<T> object;
        std::uint32_t generation = 0;
    };

    Slot* slot_of(std::uint64_t handle) {
        const std::uint32_t index = static_cast<std::uint32_t>(handle) - 1U;
        const bool current = index < slots_.size() && slots_[index].generation == handle >> 32U;
        return current ? &slots_[index] : nullptr;
    }

    Mutex mutex_;
    std::vector<Slot> slots_;
};

}  // namespace quatd
