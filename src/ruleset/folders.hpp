// Finds the files of each layer, and the layers that those extend.
#pragma once

#include "base/diagnostics.hpp"

#include <entente/ruleset.hpp>

namespace entente::rules {

struct LayerFile {
    enum class Form { rules, xml, text };

    Form form = Form::rules;
    std::string path;     ///< As diagnostics show it.
    std::string language; ///< For text.
    std::string bytes;
};

struct Layer {
    std::string name;
    std::vector<LayerFile> files;
};

bool is_shipped(std::string_view layer);

/// What `extends` calls a layer: the name of its folder or file.
std::string short_name_of(std::string_view layer);

/// The bottom layer, `core`, comes first.
std::vector<Layer> gather_layers(const std::vector<Source>& sources, base::Diagnostics& diagnostics);

} // namespace entente::rules
