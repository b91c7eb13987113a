#include <charconv>
#include <utility>

#include "hash.hpp"
#include "json_text.hpp"
#include "last_error.hpp"
#include "map_text.hpp"
#include "save_fields.hpp"
#include "save_readers.hpp"

namespace quatd::td {
namespace {

// The mirror of the writer: it knows what must come next, so it never searches or builds a tree.
class Matcher {
public:
    explicit Matcher(std::string_view bytes) : unread_(bytes) {}

    std::optional<SavedState> read() {
        std::uint64_t checksum = 0;
        expect(R"({"format":")");
        expect(kSaveFormat);
        expect(R"(","version":)");
        get(saved_.version, form::Number{1, kSaveVersion});
        expect(R"(,"checksum":)");
        get(checksum, form::Bits{});
        expect(R"(,"state":)");
        std::string_view body = unread_;
        record(saved_.state);
        body.remove_suffix(unread_.size());
        if (unread_ != "}\n" || hash_bytes(body) != checksum) {
            return std::nullopt;
        }
        return std::move(saved_);
    }

    void operator()(Field field, auto& value, auto form) {
        if (field.since_version <= saved_.version) {
            expect(std::exchange(in_record_, true) ? ",\"" : "{\"");
            expect(field.name);
            expect("\":");
            get(value, form);
        }
    }

private:
    void record(auto& value) {
        in_record_ = false;
        fields(*this, value);
        expect("}");
    }

    template <typename Integer>
    void get(Integer& value, form::Number form) {
        const char* const first = std::to_address(unread_.begin());
        const auto [end, error] = std::from_chars(first, first + unread_.size(), value);
        unread_.remove_prefix(index_of(end - first));
        require(error == std::errc{} && value >= form.low && value <= form.high);
    }

    void get(auto& value, form::Pair form) {
        expect("[");
        get(value.x, form.each);
        expect(",");
        get(value.y, form.each);
        expect("]");
    }

    void get(auto& records, form::List form) {
        expect("[");
        if (!unread_.starts_with(']')) {
            do {
                record(records.emplace_back());
            } while (std::ssize(records) < form.most && skip(","));
        }
        expect("]");
    }

    void get(bool& value, form::Flag /*form*/) {
        value = skip("true");
        require(value || skip("false"));
    }

    void get(std::uint64_t& value, form::Bits /*form*/) { accept(from_hex(word()), value); }

    template <typename Enum>
    void get(Enum& value, form::Name /*form*/) {
        accept(from_name<Enum>(word()), value);
    }

    void get(Map& value, form::MapText /*form*/) {
        // Only the grid's last row ends with these characters.
        constexpr std::string_view ending = R"(\n",")";
        const std::size_t found = unread_.substr(0, TD_MAX_MAP_BYTES).find(ending);
        const std::size_t size = found == std::string_view::npos ? 0 : found + ending.size() - 2;
        try {
            value = read_map(from_json_string(unread_.substr(0, size)).value_or(""));
            unread_.remove_prefix(size);
        } catch (const StatusError&) {
            require(false);
        }
    }

    // A string without escapes.
    std::string_view word() {
        expect("\"");
        const std::string_view text = unread_.substr(0, unread_.find('"'));
        unread_.remove_prefix(text.size());
        expect("\"");
        return text;
    }

    template <typename Value>
    void accept(std::optional<Value> found, Value& value) {
        require(found.has_value());
        value = found.value_or(value);
    }

    bool skip(std::string_view text) {
        const bool is_next = unread_.starts_with(text);
        unread_.remove_prefix(is_next ? text.size() : 0);
        return is_next;
    }

    void expect(std::string_view text) { require(skip(text)); }

    // With nothing left to read, every later step fails at once.
    void require(bool matches) {
        if (!matches) {
            unread_.remove_prefix(unread_.size());
        }
    }

    std::string_view unread_;
    SavedState saved_;
    bool in_record_ = false;
};

}  // namespace

std::optional<SavedState> read_unedited_save(std::string_view bytes) {
    return Matcher(bytes).read();
}

}  // namespace quatd::td
