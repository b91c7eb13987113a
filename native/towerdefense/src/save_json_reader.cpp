#include <nlohmann/json.hpp>

#include "hash.hpp"
#include "last_error.hpp"
#include "map_text.hpp"
#include "save_fields.hpp"
#include "save_outline.hpp"
#include "save_readers.hpp"
#include "save_writer.hpp"

namespace quatd::td {
namespace {

using nlohmann::json;

constexpr const char* kNotASave = "this is not a Qua TD save";

[[noreturn]] void fail(const std::string& message) {
    throw StatusError(TD_ERROR_SAVE, message);
}

json parse(std::string_view piece) {
    json value = json::parse(piece, nullptr, false);
    if (value.is_discarded()) {
        fail("the save is damaged: it is cut short or garbled");
    }
    return value;
}

// Reads the fields of one JSON object.
class Reader {
public:
    Reader(const SaveOutline& outline, std::int32_t version, const json& object, std::string path)
        : outline_(outline), version_(version), object_(object), path_(std::move(path)) {}

    void operator()(Field field, auto& value, auto form) {
        if (field.since_version <= version_) {
            get(find(field.name), value, form);
        }
    }

    const json& find(std::string_view name) {
        name_ = name;
        const auto found = object_.find(name);
        if (found == object_.end()) {
            reject("is missing");
        }
        return *found;
    }

private:
    template <typename Integer>
    void get(const json& source, Integer& value, form::Number form) const {
        // Read as signed, a huge unsigned number would wrap into the range.
        const bool huge = source.is_number_unsigned() && source.get<std::int64_t>() < 0;
        if (!source.is_number_integer() || huge || source.get<std::int64_t>() < form.low ||
            source.get<std::int64_t>() > form.high) {
            reject("is not a whole number from " + std::to_string(form.low) + " to " +
                   std::to_string(form.high));
        }
        value = source.get<Integer>();
    }

    void get(const json& source, auto& value, form::Pair form) const {
        if (!source.is_array() || source.size() != 2) {
            reject("is not a pair of numbers");
        }
        get(source[0], value.x, form.each);
        get(source[1], value.y, form.each);
    }

    void get(const json& source, auto& records, form::List form) const {
        const auto* texts =
            source.is_array() ? &outline_.lists.at(source.at(0).get<std::size_t>()) : nullptr;
        if (!texts || texts->size() > index_of(form.most)) {
            reject("is not a list of at most " + std::to_string(form.most));
        }
        for (const std::string_view record : *texts) {
            const json object = parse(record);
            Reader reader(outline_, version_, object,
                          std::string(name_) + "[" + std::to_string(records.size()) + "].");
            fields(reader, records.emplace_back());
        }
    }

    void get(const json& source, bool& value, form::Flag /*form*/) const {
        if (!source.is_boolean()) {
            reject("is not true or false");
        }
        value = source.get<bool>();
    }

    void get(const json& source, std::uint64_t& value, form::Bits /*form*/) const {
        const std::optional<std::uint64_t> found = from_hex(text(source));
        if (!found) {
            reject("is not 16 hexadecimal digits");
        }
        value = *found;
    }

    template <typename Enum>
    void get(const json& source, Enum& value, form::Name /*form*/) const {
        const std::optional<Enum> found = from_name<Enum>(text(source));
        if (!found) {
            reject("has an unknown value");
        }
        value = *found;
    }

    void get(const json& source, Map& value, form::MapText /*form*/) const {
        const std::string& map_text = text(source);
        try {
            value = read_map(map_text);
        } catch (const StatusError& error) {
            reject(std::string("is wrong: ") + error.what());
        }
    }

    const std::string& text(const json& source) const {
        if (!source.is_string()) {
            reject("is not text");
        }
        return source.get_ref<const std::string&>();
    }

    [[noreturn]] void reject(const std::string& cause) const {
        fail("the save is damaged: " + path_ + std::string(name_) + " " + cause);
    }

    const SaveOutline& outline_;
    std::int32_t version_;
    const json& object_;
    std::string path_;
    std::string_view name_;  // of the field being read
};

SaveOutline checked_outline(std::string_view bytes) {
    if (bytes.size() > TD_MAX_SAVE_BYTES) {
        fail("the file is larger than a save can be (" +
             std::to_string(TD_MAX_SAVE_BYTES / (1024 * 1024)) + " MB)");
    }
    if (bytes.empty()) {
        fail("the save is empty");
    }
    if (bytes.find(kSaveFormat) == std::string_view::npos) {
        fail(kNotASave);
    }
    std::optional<SaveOutline> outline = outline_of(bytes);
    if (!outline) {
        fail("the save is damaged: it holds more than a game can");
    }
    return std::move(*outline);
}

}  // namespace

SavedState read_json_save(std::string_view bytes) {
    const SaveOutline outline = checked_outline(bytes);
    const json document = parse(outline.frame);
    Reader envelope(outline, kSaveVersion, document, "");
    // Comparing JSON with a string_view itself is ambiguous to some compilers.
    if (envelope.find("format") != json(kSaveFormat)) {
        fail(kNotASave);
    }
    std::int32_t version = 0;
    envelope({"version"}, version, form::kPositive);
    if (version > kSaveVersion) {
        throw StatusError(TD_ERROR_NEWER_SAVE,
                          "the save is from a newer Qua TD (format " + std::to_string(version) +
                              "; this one reads up to " + std::to_string(kSaveVersion) + ")");
    }
    std::uint64_t checksum = 0;
    envelope({"checksum"}, checksum, form::Bits{});

    State state;
    Reader reader(outline, version, envelope.find("state"), "");
    fields(reader, state);
    if (hash_bytes(write_state(state, version)) != checksum) {
        fail("the save is damaged: its contents do not match its checksum");
    }
    return {version, std::move(state)};
}

}  // namespace quatd::td
