// A program's own words. They are `screen.` lines of the ruleset's wording, so a translator's mod can replace them.
#pragma once

#include <entente/world.hpp>

#include <initializer_list>

namespace entente::lab {

struct Phrasebook {
    const World& world;
    std::string_view language;

    /// The line `screen.KEY`. A text among the arguments goes in as it is.
    std::string operator()(std::string_view key, std::initializer_list<Arg> args = {}) const {
        return line("screen." + std::string(key), args);
    }

    /// Of a treaty or a scenario: its line, or else what its own file says.
    std::string description_of(const std::string& name, const std::string& written) const {
        const std::string worded = line("description." + name);
        return worded.empty() ? written : worded;
    }

    /// Of a scenario, or of a faction that the world may have forgotten.
    std::string own_name(const std::string& name) const { return line("name.of." + name); }

    /// The option that an `answered` event took, as the menu had it.
    std::string chosen_in(const Event& answer) const {
        const Prompt asked{answer.id, answer.key, answer.to, answer.from, answer.args};
        return world.describe(asked, {answer.args["option"].name(), answer.args["value"]}, language);
    }

private:
    std::string line(std::string key, std::initializer_list<Arg> args = {}) const {
        Prompt asked;
        asked.key = std::move(key);
        asked.args.assign(args);
        return world.describe(asked, language);
    }
};

} // namespace entente::lab
