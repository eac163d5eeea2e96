/// Reading text and JSON files as rulesets are read, for a host that has data files of its own. `entente.hpp` leaves
/// this header out. A mistake in a file is a diagnostic; only running out of memory throws.
#pragma once

#include <entente/export.hpp>
#include <entente/result.hpp>

#include <cstddef>
#include <deque>
#include <functional>
#include <string_view>

namespace entente::reading {

/// A place in a file of `Diagnostics`. Lines and columns count from 1; 0 means unknown.
struct Place {
    int file = -1;
    int line = 0;
    int column = 0;
};

/// Collects the mistakes in some files, so that an author sees them all in one pass.
class ENTENTE_API Diagnostics {
public:
    /// `text` is UTF-8. Gives the number that a `Place` uses for the file.
    int add_file(std::string path, std::string text);
    int file_count() const { return static_cast<int>(files_.size()); }
    const std::string& path(int file) const;
    const std::string& text(int file) const;
    std::vector<std::string> paths() const;
    Place place_at(int file, std::size_t offset) const;

    void error(Place place, std::string message);
    void warning(Place place, std::string message);
    bool failed() const { return errors_ > 0; }
    /// False once so many are listed that any more would be dropped.
    bool has_room_for(Severity severity) const;
    /// In order of file and line, without repeats.
    std::vector<Diagnostic> sorted() const;

    /// As the free function, but hints stop after a fixed amount of work, and `candidates` is then no longer called.
    /// So many mistakes among many names take linear time.
    std::string did_you_mean(std::string_view name, const std::function<std::vector<std::string>()>& candidates);
    std::string did_you_mean(std::string_view name, const std::vector<std::string>& candidates);

    /// For completing a word: from now on, keeps the candidates of each hint for a name that has `blank` in it.
    void keep_candidates_for(std::string blank) { blank_ = std::move(blank); }
    const std::vector<std::string>& kept_candidates() const { return candidates_; }

private:
    struct SourceFile {
        std::string path;
        std::string text;
        std::vector<std::size_t> line_starts;
    };

    void add(Severity severity, Place place, std::string message);

    std::deque<SourceFile> files_;
    std::vector<Diagnostic> found_;
    int errors_ = 0;
    int warnings_ = 0;
    std::size_t work_on_hints_ = 0;
    std::string blank_;
    std::vector<std::string> candidates_;
};

/// `; did you mean 'x'?` for the nearest candidate, or nothing if none is near.
ENTENTE_API std::string did_you_mean(std::string_view name, const std::vector<std::string>& candidates);

struct Decoded {
    std::string text{};                      ///< UTF-8, without a byte-order mark and without what was not valid.
    std::string encoding{};                  ///< What the bytes were read as.
    std::optional<std::size_t> invalid_at{}; ///< Where in `text` the first bytes that were not valid stood.
};

/// Bytes are UTF-8, unless a byte-order mark or an XML declaration says UTF-16, UTF-32, Windows-1252 or ISO-8859-1.
/// The last means Windows-1252, as in browsers. A carriage return that stands alone becomes a line feed.
ENTENTE_API Decoded decode(std::string_view bytes);

/// Decodes the file, adds it to `diagnostics` and gives its number. Invalid bytes are an error that ends in `remedy`.
ENTENTE_API int add_decoded_file(const std::string& path, std::string_view bytes, std::string_view remedy,
                                 Diagnostics& diagnostics);

/// JSON in which every key and value knows where it stands.
struct JsonNode {
    enum class Kind { null, boolean, number, string, list, object };

    Kind kind = Kind::null;
    bool is_cut_short = false; ///< Bad syntax ended it: it holds what came before that.
    Place place;
    std::string key; ///< For a member of an object.
    Place key_place;
    std::string text;
    double number = 0;              ///< 1 or 0 for a boolean.
    std::vector<JsonNode> children; ///< In file order.
};

/// `a string`, `a list` and so on, for messages.
ENTENTE_API std::string_view describe(JsonNode::Kind kind);

/// Decodes the file, adds it to `diagnostics`, and reports bad syntax, repeated keys and nesting more than 32 deep.
/// Comments, and members whose keys start with `//`, are left out. Gives nothing if no value could be begun.
ENTENTE_API std::optional<JsonNode> read_json_tree(const std::string& path, std::string_view bytes,
                                                   Diagnostics& diagnostics);

/// A finite decimal number, such as `3`, `-.5` or `1e3`, whatever the locale.
ENTENTE_API std::optional<double> parse_number(std::string_view text);

/// In ASCII only, whatever the locale.
ENTENTE_API std::string lower_case(std::string_view text);

} // namespace entente::reading
