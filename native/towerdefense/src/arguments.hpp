#pragma once

// Checks on what a caller of the C interface passes. Each throws a failure that names the argument.

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "balance.hpp"
#include "last_error.hpp"

namespace quatd::td {

template <typename T>
T& required(T* pointer, const char* name) {
    if (!pointer) {
        throw StatusError(TD_ERROR_ARGUMENT, std::string(name) + " is null");
    }
    return *pointer;
}

inline std::int32_t in_range(std::int32_t value, std::int32_t low, std::int32_t high,
                             const char* name) {
    if (value < low || value > high) {
        throw StatusError(TD_ERROR_ARGUMENT,
                          std::string(name) + " must be from " + std::to_string(low) + " to " +
                              std::to_string(high) + ", not " + std::to_string(value));
    }
    return value;
}

inline std::int32_t not_negative(std::int32_t value, const char* name) {
    return in_range(value, 0, INT32_MAX, name);
}

template <typename Enum>
Enum one_of(std::int32_t value, const char* name) {
    const auto count = static_cast<std::int32_t>(names_of(Enum{}).size());
    return static_cast<Enum>(in_range(value, 0, count - 1, name));
}

template <typename T>
std::span<T> array_of(T* items, const char* name, std::int32_t size, const char* size_name) {
    if (not_negative(size, size_name) == 0) {
        return {};
    }
    return {&required(items, name), index_of(size)};
}

inline std::string_view text_of(const char* text, const char* name, std::int32_t size,
                                const char* size_name) {
    const auto bytes = array_of(text, name, size, size_name);
    return {bytes.begin(), bytes.end()};
}

// The header's (items, capacity, count).
template <typename T>
class OutputArray {
public:
    OutputArray(T* items, const char* name, std::int32_t capacity, std::int32_t* count)
        : items_(array_of(items, name, capacity, "capacity")), count_(&required(count, "count")) {}

    // True if all of it fitted.
    template <typename Source, typename Convert = std::identity>
    bool fill(const Source& source, Convert convert = {}) const {
        const auto fitting = std::span(source).first(std::min(source.size(), items_.size()));
        std::ranges::transform(fitting, items_.begin(), convert);
        *count_ = static_cast<std::int32_t>(source.size());
        return fitting.size() == source.size();
    }

private:
    std::span<T> items_;
    std::int32_t* count_;
};

}  // namespace quatd::td
