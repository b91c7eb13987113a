#include "save_writer.hpp"

#include <array>
#include <charconv>

#include "hash.hpp"
#include "json_text.hpp"
#include "map_text.hpp"
#include "save_fields.hpp"

namespace quatd::td {
namespace {

// A game saves inside a frame, which leaves no time to build a tree of JSON values first.
class Writer {
public:
    Writer(std::int32_t version, std::string before)
        : version_(version), text_(std::move(before)) {}

    void record(const auto& value) {
        text_ += '{';
        fields(*this, value);
        close('}');
    }

    void operator()(Field field, const auto& value, auto form) {
        if (field.since_version <= version_) {
            quote(field.name);
            text_ += ':';
            put(value, form);
            text_ += ',';
        }
    }

    std::string take() { return std::move(text_); }

private:
    void put(std::int64_t value, form::Number /*form*/) {
        std::array<char, 20> digits{};
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
        text_.append(digits.data(), index_of(end - digits.data()));
    }
    void put(auto value, form::Pair form) {
        text_ += '[';
        put(value.x, form.each);
        text_ += ',';
        put(value.y, form.each);
        text_ += ']';
    }
    void put(const auto& records, form::List /*form*/) {
        text_ += '[';
        for (const auto& each : records) {
            record(each);
            text_ += ',';
        }
        close(']');
    }
    void put(bool value, form::Flag /*form*/) { text_ += value ? "true" : "false"; }
    void put(std::uint64_t value, form::Bits /*form*/) { quote(to_hex(value)); }
    void put(auto value, form::Name /*form*/) { quote(name_of(value)); }
    void put(const Map& map, form::MapText /*form*/) { text_ += to_json_string(write_map(map)); }

    // For text that needs no escapes.
    void quote(std::string_view plain) {
        text_ += '"';
        text_ += plain;
        text_ += '"';
    }

    void close(char bracket) {
        if (text_.back() == ',') {
            text_.pop_back();
        }
        text_ += bracket;
    }

    std::int32_t version_;
    std::string text_;
};

}  // namespace

std::string write_state(const State& state, std::int32_t version, std::string before) {
    // Growing step by step would take as long as the writing.
    constexpr std::size_t ample_bytes_per_record = 320;
    const std::size_t records =
        state.creeps.size() + state.towers.size() + state.projectiles.size();
    before.reserve(2 * state.map.terrain.size() + (records + 8) * ample_bytes_per_record);
    Writer writer(version, std::move(before));
    writer.record(state);
    return writer.take();
}

}  // namespace quatd::td
