// Which features there are, which are on, and which files belong to each.
#pragma once

#include "lang/mentions.hpp"
#include "lang/syntax.hpp"
#include "ruleset/folders.hpp"

namespace entente::rules {

struct Feature {
    std::string name;
    base::Place place;
    int layer = 0;
    std::vector<std::size_t> needs; ///< Directly.
    std::set<int> uses;             ///< All that it needs, however indirectly, and itself.
    bool is_wanted = true;
    bool is_on = false;
};

class Features {
public:
    Features(base::Diagnostics& diagnostics, lang::Mentions& mentions)
        : diagnostics_(diagnostics), mentions_(mentions) {}

    /// Notes a file's `feature`, `with` and `without`. Layers come in order.
    void read(int layer, const std::string& path, const std::vector<lang::syntax::Declaration>& declarations);
    /// Once all are read. That layer's optional features are wanted too, with all that they need; -1 for no layer's.
    void decide(int eager_layer);

    /// What a file belongs to and can use.
    lang::Modules::File scope_of(int layer, const std::string& path,
                                 const std::vector<lang::syntax::Declaration>& declarations) const;
    /// One that the file needs and that is off, so that the file is left out; or null.
    const Feature* lacked_by(const lang::Modules::File& file) const;
    const std::vector<Feature>& all() const { return features_; }

private:
    struct Named {
        std::string name;
        base::Place place;
    };
    struct Switch {
        Named feature;
        int layer;
        bool turns_on;
    };

    std::optional<std::size_t> find(const Named& feature) const;
    int owner_of(int layer, std::string_view path) const;

    base::Diagnostics& diagnostics_;
    lang::Mentions& mentions_;
    std::vector<Feature> features_;
    std::vector<std::vector<Named>> needs_; ///< By feature, as written.
    std::vector<std::string> homes_;        ///< By feature: its folder, or its one file.
    std::vector<Switch> switches_;
    std::map<std::string, std::size_t, std::less<>> by_name_;
    std::map<std::pair<int, std::string>, int> by_home_;
};

} // namespace entente::rules
