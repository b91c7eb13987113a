#include "save_writer.hpp"

#include <array>
#include <charconv>
#include <nlohmann/json.hpp>

#include "hash.hpp"
#include "map_text.hpp"
#include "save_fields.hpp"

namespace quatd::td {
namespace {

// A game saves inside a frame, which leaves no time to build a tree of JSON values first.
class Writer {
public:
    explicit Writer(std::int32_t version) : version_(version) {}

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
    void put(const Map& map, form::MapText /*form*/) {
        text_ += nlohmann::json(write_map(map)).dump();
    }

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

std::string write_state(const State& state, std::int32_t version) {
    Writer writer(version);
    writer.record(state);
    return writer.take();
}

}  // namespace quatd::td
