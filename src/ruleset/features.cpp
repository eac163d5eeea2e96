#include "ruleset/features.hpp"

#include <fmt/format.h>

namespace entente::rules {
namespace {

using Written = lang::syntax::Declaration;

constexpr std::size_t most_features = 200;

std::string_view folder_of(std::string_view path) {
    const std::size_t slash = path.find_last_of("/\\");
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

} // namespace

void Features::read(int layer, const std::string& path, const std::vector<Written>& declarations) {
    for (const Written& written : declarations) {
        if (written.keyword == "with" || written.keyword == "without") {
            switches_.push_back({{written.name, written.place}, layer, written.keyword == "with"});
        }
        if (written.keyword != "feature") {
            continue;
        }
        const std::string home(short_name_of(folder_of(path)) == written.name ? folder_of(path) : path);
        if (written.action != Written::Action::add) {
            diagnostics_.error(written.place, fmt::format("to turn it off, write 'without {}'", written.name));
        } else if (features_.size() == most_features) {
            diagnostics_.error(written.place, fmt::format("there can be at most {} features", most_features));
        } else if (by_name_.contains(written.name) || by_home_.contains({layer, home})) {
            diagnostics_.error(written.place, "a feature has a name of its own, and a file or a folder of its own");
        } else {
            by_home_[{layer, home}] = static_cast<int>(features_.size());
            by_name_[written.name] = features_.size();
            features_.push_back({written.name, written.place, layer, {}, {}, !written.is("optional")});
            homes_.push_back(home);
            std::vector<Named>& needs = needs_.emplace_back();
            for (const Written& needed : written.members) {
                needs.push_back({needed.name, needed.place});
            }
        }
    }
}

std::optional<std::size_t> Features::find(const Named& feature) const {
    if (const auto found = by_name_.find(feature.name); found != by_name_.end()) {
        mentions_.note(feature.name, feature.place, features_[found->second].place);
        return found->second;
    }
    const std::string hint = diagnostics_.did_you_mean(feature.name, [&] {
        std::vector<std::string> names;
        for (const auto& entry : by_name_) {
            names.push_back(entry.first);
        }
        return names;
    });
    diagnostics_.error(feature.place, fmt::format("there is no feature named '{}'{}", feature.name, hint));
    return std::nullopt;
}

int Features::owner_of(int layer, std::string_view path) const {
    for (; !path.empty(); path = folder_of(path)) {
        if (const auto found = by_home_.find({layer, std::string(path)}); found != by_home_.end()) {
            return found->second;
        }
    }
    return -1;
}

void Features::decide(int eager_layer) {
    for (std::size_t at = 0; at < features_.size(); ++at) {
        std::set<std::size_t> needs;
        for (const Named& needed : needs_[at]) {
            if (const auto found = find(needed)) {
                needs.insert(*found);
            }
        }
        // One that lies in another's folder is a part of it.
        if (const int outer = owner_of(features_[at].layer, folder_of(homes_[at])); outer >= 0) {
            needs.insert(static_cast<std::size_t>(outer));
        }
        features_[at].needs.assign(needs.begin(), needs.end());
    }
    for (std::size_t at = 0; at < features_.size(); ++at) {
        Feature& feature = features_[at];
        for (std::vector<std::size_t> left = feature.needs; !left.empty();) {
            const std::size_t next = left.back();
            left.pop_back();
            if (feature.uses.insert(static_cast<int>(next)).second) {
                left.insert(left.end(), features_[next].needs.begin(), features_[next].needs.end());
            }
        }
        if (!feature.uses.insert(static_cast<int>(at)).second) {
            diagnostics_.error(feature.place,
                               fmt::format("the feature '{}' needs itself, through others", feature.name));
        }
        for (const int used : feature.layer == eager_layer && !feature.is_wanted ? feature.uses : std::set<int>()) {
            features_[static_cast<std::size_t>(used)].is_wanted = true;
        }
    }
    // Within a layer `without` comes last, so that it is never undone unseen.
    std::stable_sort(switches_.begin(), switches_.end(), [](const Switch& a, const Switch& b) {
        return std::pair(a.layer, !a.turns_on) < std::pair(b.layer, !b.turns_on);
    });
    std::map<int, const Switch*> turned_on_by;
    for (const Switch& each : switches_) {
        const std::optional<std::size_t> found = find(each.feature);
        if (found && each.turns_on) {
            for (const int used : features_[*found].uses) {
                features_[static_cast<std::size_t>(used)].is_wanted = true;
                turned_on_by[used] = &each;
            }
        } else if (found) {
            features_[*found].is_wanted = false;
            if (const Switch* on = turned_on_by[static_cast<int>(*found)]; on != nullptr && on->layer == each.layer) {
                diagnostics_.error(each.feature.place, fmt::format("this layer also says 'with {}', which needs '{}'",
                                                                   on->feature.name, each.feature.name));
            }
        }
    }
    for (Feature& feature : features_) {
        feature.is_on = std::all_of(feature.uses.begin(), feature.uses.end(),
                                    [&](int used) { return features_[static_cast<std::size_t>(used)].is_wanted; });
    }
}

lang::Modules::File Features::scope_of(int layer, const std::string& path,
                                       const std::vector<Written>& declarations) const {
    lang::Modules::File file{{layer, owner_of(layer, path)}};
    const auto need = [&](std::size_t feature) {
        file.needs.insert(features_[feature].uses.begin(), features_[feature].uses.end());
    };
    if (file.origin.feature >= 0) {
        need(static_cast<std::size_t>(file.origin.feature));
    }
    for (const Written& written : declarations) {
        if (const auto found = written.keyword == "needs" ? find({written.name, written.place}) : std::nullopt) {
            need(*found);
        }
    }
    return file;
}

const Feature* Features::lacked_by(const lang::Modules::File& file) const {
    for (const int needed : file.needs) {
        if (const Feature& feature = features_[static_cast<std::size_t>(needed)]; !feature.is_wanted) {
            return &feature;
        }
    }
    return nullptr;
}

} // namespace entente::rules
