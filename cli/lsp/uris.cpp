#include "lsp/uris.hpp"

#include "editor/positions.hpp"
#include "scenario/files.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cstdlib>
#include <fstream>

namespace entente::cli::lsp {

namespace fs = std::filesystem;

std::string path_of_uri(std::string_view uri) {
    constexpr std::string_view scheme = "file:///";
    if (!uri.starts_with(scheme)) {
        return "";
    }
    std::string path = "/";
    for (std::size_t at = scheme.size(); at < uri.size(); ++at) {
        auto byte = static_cast<unsigned char>(uri[at]);
        const std::string_view digits = uri.substr(at + 1, 2);
        if (byte == '%' && digits.size() == 2 &&
            std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2) {
            at += 2;
        }
        path += static_cast<char>(byte);
    }
    const bool has_drive = on_disk(path.substr(1)).has_root_name();
    return has_drive ? path.substr(1) : path;
}

std::string uri_of_path(std::string_view path) {
    std::string uri = path.starts_with('/') ? "file://" : "file:///";
    for (const char c : path) {
        const bool is_plain = lab::editor::is_in_word(c) || c == '/' || c == '-' || c == '.' || c == '~' || c == ':';
        uri += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return uri;
}

ShippedCopies::ShippedCopies() {
    fs::path cache;
    for (const auto& [variable, inside] : {std::pair("HOME", ".cache"), {"LOCALAPPDATA", ""}, {"XDG_CACHE_HOME", ""}}) {
        const char* folder = std::getenv(variable); // NOLINT(concurrency-mt-unsafe): there is one thread.
        cache = folder != nullptr && on_disk(folder).is_absolute() ? on_disk(folder) / inside : cache;
    }
    std::error_code ignored;
    folder_ = path_text((cache.empty() ? fs::temp_directory_path(ignored) : cache) / "entente" / ENTENTE_VERSION) + "/";
}

std::string ShippedCopies::path_for(const editing::SourceFile& shipped) const {
    std::string path = folder_ + shipped.path;
    if (const Result<File> copy = sandbox::read_bytes(path); !copy || copy->bytes != shipped.text) {
        std::error_code ignored; // The editor then says that it cannot open the file.
        fs::create_directories(on_disk(path).parent_path(), ignored);
        fs::remove(on_disk(path), ignored);
        std::ofstream(on_disk(path), std::ios::binary) << shipped.text;
        fs::permissions(on_disk(path), fs::perms::owner_read | fs::perms::group_read | fs::perms::others_read, ignored);
    }
    return path;
}

std::string ShippedCopies::original_of(std::string_view path) const {
    // Editors spell a drive's letter in either case.
    const bool is_copy = !path.empty() && path.substr(1).starts_with(std::string_view(folder_).substr(1));
    return std::string(is_copy ? path.substr(folder_.size()) : "");
}

} // namespace entente::cli::lsp
