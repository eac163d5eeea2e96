#include "ruleset/decoding.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>

namespace entente::rules {
namespace {

// Enough to show what is wrong with a file, even one that is not text at all.
constexpr std::size_t most_invalid_runs = 10;

class StringWriter final : public pugi::xml_writer {
public:
    explicit StringWriter(std::string& out) : out_(&out) {}
    void write(const void* data, std::size_t size) override { out_->append(static_cast<const char*>(data), size); }

private:
    std::string* out_;
};

std::string encode_run(const std::string& text, pugi::xml_encoding encoding) {
    pugi::xml_document document;
    document.append_child(pugi::node_pcdata).set_value(text.c_str());
    std::string bytes;
    StringWriter writer(bytes);
    document.print(writer, "", pugi::format_raw | pugi::format_no_escapes, encoding);
    return bytes;
}

std::string decode_run(std::string_view bytes, pugi::xml_encoding encoding) {
    pugi::xml_document document;
    document.load_buffer(bytes.data(), bytes.size(), pugi::parse_fragment | pugi::parse_ws_pcdata, encoding);
    return document.child_value();
}

struct DecodedText {
    std::string text;
    std::vector<std::size_t> invalid; ///< Offsets in `text`.
};

// pugixml drops what it cannot decode without a word, so a run is valid if it survives the trip there and back.
void append_run(std::string_view run, pugi::xml_encoding encoding, DecodedText& out) {
    const bool is_utf8 = encoding == pugi::encoding_utf8;
    const std::string text = is_utf8
                                 ? decode_run(encode_run(std::string(run), pugi::encoding_utf16), pugi::encoding_utf16)
                                 : decode_run(run, encoding);
    const std::string again = encode_run(text, encoding);
    if (again != run && out.invalid.size() < most_invalid_runs) {
        const auto same = std::mismatch(run.begin(), run.end(), again.begin(), again.end()).first - run.begin();
        out.invalid.push_back(out.text.size() +
                              decode_run(run.substr(0, static_cast<std::size_t>(same)), encoding).size());
    }
    out.text += text;
}

// pugixml keeps no copy of the text that it parses, so it is handed each run between two tags as plain text.
DecodedText decode_text(std::string_view bytes, pugi::xml_encoding encoding) {
    const std::string bracket = encode_run("<", encoding);
    const std::string newline = encode_run("\n", encoding);
    DecodedText out;
    std::size_t start = 0;
    for (std::size_t at = 0; at < bytes.size(); at += bracket.size()) {
        const std::string_view unit = bytes.substr(at, bracket.size());
        if (unit == bracket || unit == newline) {
            append_run(bytes.substr(start, at - start), encoding, out);
            out.text += unit == bracket ? '<' : '\n';
            start = at + unit.size();
        }
    }
    append_run(bytes.substr(start), encoding, out);
    return out;
}

std::string_view encoding_name(pugi::xml_encoding encoding) {
    switch (encoding) {
    case pugi::encoding_utf8: return "UTF-8";
    case pugi::encoding_latin1: return "ISO-8859-1";
    case pugi::encoding_utf32_le:
    case pugi::encoding_utf32_be: return "UTF-32";
    default: return "UTF-16";
    }
}

} // namespace

int add_decoded_file(const std::string& path, std::string_view bytes, std::string_view remedy,
                     base::Diagnostics& diagnostics) {
    const pugi::xml_encoding encoding =
        pugi::xml_document().load_buffer(bytes.data(), bytes.size(), pugi::parse_minimal, pugi::encoding_auto).encoding;
    if (const std::string mark = encode_run("\xEF\xBB\xBF", encoding); bytes.starts_with(mark)) {
        bytes.remove_prefix(mark.size());
    }
    DecodedText decoded = decode_text(bytes, encoding);
    // A lone carriage return ends a line too. Left as it is, one comment would swallow the rest of the file.
    std::string& text = decoded.text;
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        text[at] = text[at + 1] == '\n' ? '\r' : '\n';
    }
    const int file = diagnostics.add_file(path, std::move(text));
    for (const std::size_t offset : decoded.invalid) {
        diagnostics.error(diagnostics.place_at(file, offset),
                          fmt::format("these bytes are not valid {} text; {}", encoding_name(encoding), remedy));
    }
    return file;
}

bool is_valid_utf8(std::string_view text) {
    return decode_text(text, pugi::encoding_utf8).invalid.empty();
}

std::string with_plain_spaces(std::string text) {
    constexpr std::string_view no_break = "\xC2\xA0";
    for (std::size_t at = text.find(no_break); at != std::string::npos; at = text.find(no_break, at)) {
        text.replace(at, no_break.size(), no_break.size(), ' ');
    }
    return text;
}

std::string_view trim_space(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

} // namespace entente::rules
