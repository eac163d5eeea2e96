// Between an editor's `file:` URIs and paths, which are in UTF-8 and have forward slashes.
#pragma once

#include "scenario/paths.hpp"

#include <entente/editing.hpp>

#include <filesystem>

namespace entente::cli::lsp {

/// Empty if the URI names no file of this machine.
std::string path_of_uri(std::string_view uri);
std::string uri_of_path(std::string_view path);

using sandbox::on_disk;
using sandbox::path_text;

/// The shipped rules are compiled in, so an editor is shown read-only copies of them, in the user's cache.
class ShippedCopies {
public:
    ShippedCopies();

    /// Writes the copy if need be.
    std::string path_for(const editing::SourceFile& shipped) const;
    /// The path that diagnostics show for a copy, such as `standard/opinion.rules`; empty for any other file.
    std::string original_of(std::string_view path) const;

private:
    std::string folder_;
};

} // namespace entente::cli::lsp
