#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace gameloop {

// The latest Capacity values, without allocation.
template <typename T, std::size_t Capacity>
class Ring {
public:
    void push(const T& value) {
        newest_ = (newest_ + 1) % Capacity;
        values_[newest_] = value;
        size_ = std::min(size_ + 1, Capacity);
    }

    void clear() { size_ = 0; }

    // Age 0 is the newest.
    const T& by_age(std::size_t age) const {
        return values_[(newest_ + Capacity - age) % Capacity];
    }
    std::size_t size() const { return size_; }

private:
    std::array<T, Capacity> values_{};
    std::size_t newest_ = 0;
    std::size_t size_ = 0;
};

}  // namespace gameloop
