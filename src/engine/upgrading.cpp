#include "engine/upgrading.hpp"

#include <algorithm>

namespace entente::engine {
namespace {

using Pause = lang::Instruction::Form;

/// One frame of a waiting scene, on its way into edited code.
class Refit {
public:
    Refit(const View& world, const lang::Scene& scene, state::Conversation& conversation, std::size_t depth,
          std::span<state::OpenPrompt> prompts)
        : world_(world), scene_(scene), conversation_(conversation), frame_(conversation.frames[depth]), depth_(depth),
          prompts_(prompts) {}

    /// Leaves the frame as it was if the scene has no such place.
    void run() {
        const std::optional<std::size_t> pause = find_pause();
        if (!pause) {
            return;
        }
        for (state::OpenPrompt& open : prompts_) {
            if (open.site.depth == depth_) {
                move_site(open.site.speech, open.prompt.key, scene_.pauses[*pause]);
            }
        }
        frame_.pause = *pause;
        frame_.code_hash = scene_.hash;
        frame_.locals = locals_at(scene_.pauses[*pause]);
    }

private:
    const lang::Instruction& at(int place) const { return scene_.code[static_cast<std::size_t>(place)]; }
    const std::string& key_of(const lang::Instruction& await) const {
        return scene_.speeches[static_cast<std::size_t>(await.index)].key;
    }

    /// Of several that would do, the one that is nearest in order to the old.
    template <class Test> std::optional<std::size_t> nearest_pause(Test test) const {
        const auto gap = [&](std::size_t pause) {
            return std::max(pause, frame_.pause) - std::min(pause, frame_.pause);
        };
        std::optional<std::size_t> found;
        for (std::size_t pause = 0; pause < scene_.pauses.size(); ++pause) {
            found = test(at(scene_.pauses[pause])) && (!found || gap(pause) < gap(*found)) ? pause : found;
        }
        return found;
    }

    std::optional<std::size_t> find_pause() const {
        if (depth_ + 1 < conversation_.frames.size()) {
            return nearest_pause([&](const lang::Instruction& each) {
                return each.form == Pause::call &&
                       world_.rules.program.scenes[each.node.at()].name == conversation_.frames[depth_ + 1].scene;
            });
        }
        const auto asking = std::find_if(prompts_.rbegin(), prompts_.rend(),
                                         [&](const state::OpenPrompt& open) { return open.site.depth == depth_; });
        const bool only_asks = !conversation_.polls && conversation_.wakes_at < 0;
        if (only_asks && asking != prompts_.rend()) {
            return nearest_pause(
                [&](const auto& each) { return each.form == Pause::await && key_of(each) == asking->prompt.key; });
        }
        const Pause was = only_asks ? Pause::await_orders : conversation_.polls ? Pause::wait_until : Pause::sleep;
        const auto same = nearest_pause([&](const auto& each) { return each.form == was; });
        return same ? same : nearest_pause([](const auto& each) {
            return each.form != Pause::call && each.form != Pause::await;
        });
    }

    /// To the last `ask` of that key that begins no later than `place`.
    void move_site(std::size_t& speech, const std::string& key, int place) {
        while (place >= 0 && (at(place).form != Pause::await || key_of(at(place)) != key)) {
            --place;
        }
        const std::size_t old = std::exchange(speech, place < 0 ? SIZE_MAX : static_cast<std::size_t>(at(place).index));
        for (state::Answer& answer : conversation_.answers) {
            answer.site.speech = answer.site == state::AskSite{depth_, old} ? speech : answer.site.speech;
        }
    }

    bool fits(const Value& value, lang::Type type) const {
        const lang::Heap::Scope scope(world_.evaluator.heap);
        try {
            return !is_none(world_.from_value(type, value));
        } catch (const Refusal&) {
            return false;
        }
    }

    /// A variable whose name was used before in its scene has `#` and a number after it. The compiler's own have only
    /// that.
    static std::string_view stem_of(std::string_view name) { return name.substr(0, name.find('#')); }

    Args locals_at(int place) const {
        const Args& old = frame_.locals;
        Args locals;
        for (const lang::Variable& variable : scene_.slots) {
            const auto namesake = std::find_if(old.rbegin(), old.rend(), [&](const Arg& each) {
                return !stem_of(each.name).empty() && stem_of(each.name) == stem_of(variable.name) &&
                       fits(each.value, variable.type);
            });
            if (namesake != old.rend()) {
                const bool is_exact = fits(old[variable.name], variable.type);
                locals.push_back({variable.name, is_exact ? old[variable.name] : namesake->value});
            }
        }
        auto rest = old.begin();
        for (int loop = 0; loop < place; ++loop) {
            if (at(loop).form != Pause::next || at(loop).target <= place) {
                continue;
            }
            const lang::Variable& remaining = scene_.slots[static_cast<std::size_t>(at(loop).index)];
            rest = std::find_if(rest, old.end(), [&](const Arg& each) {
                return stem_of(each.name).empty() && fits(each.value, remaining.type);
            });
            if (rest != old.end()) {
                locals.push_back({remaining.name, (rest++)->value});
            }
        }
        if ((at(place).form == Pause::sleep || at(place).form == Pause::wait_until) && conversation_.wakes_at >= 0) {
            locals.push_back({scene_.slots[static_cast<std::size_t>(at(place).slot)].name, conversation_.wakes_at});
        }
        return locals;
    }

    const View& world_;
    const lang::Scene& scene_;
    state::Conversation& conversation_;
    state::Frame& frame_;
    std::size_t depth_;
    std::span<state::OpenPrompt> prompts_;
};

} // namespace

Upgrading::Upgrading(const rules::Rules& rules, const std::vector<std::string>& had) : rules_(rules) {
    const std::set<std::string> done(had.begin(), had.end());
    for (const rules::Upgrade& upgrade : rules.upgrades) {
        if (!done.contains(upgrade.name)) {
            upgrades_.push_back(&upgrade);
        }
    }
}

std::string Upgrading::renamed_word(std::string name) const {
    for (const rules::Upgrade* upgrade : upgrades_) {
        if (const auto found = upgrade->renamed.find(name); found != upgrade->renamed.end()) {
            name = found->second;
        }
    }
    return name;
}

std::string Upgrading::renamed(std::string name) const {
    if (upgrades_.empty()) {
        return name;
    }
    for (const std::string_view prefix : {"treaty ", "debt of ", "act ", "item "}) {
        if (name.starts_with(prefix)) {
            return std::string(prefix) + renamed_word(name.substr(prefix.size()));
        }
    }
    if (const std::size_t joint = name.find(" with "); joint != std::string::npos) {
        return renamed_word(name.substr(0, joint)) + " with " + renamed_word(name.substr(joint + 6));
    }
    return renamed_word(std::move(name));
}

bool Upgrading::discards(const std::string& name) const {
    const std::string last = name.substr(name.starts_with("treaty ") ? 7 : name.starts_with("debt of ") ? 8 : 0);
    return std::any_of(upgrades_.begin(), upgrades_.end(), [&](auto* each) { return each->discarded.contains(last); });
}

/// A field that is renamed must not take an enum member of the same name with it.
void Upgrading::rename_member(std::string& name) const {
    if (rules_.program.find(name, lang::Symbol::Form::constant) < 0) {
        name = renamed_word(name);
    }
}

void Upgrading::rename(Value& value) const {
    if (upgrades_.empty()) {
        return;
    }
    if (value.is<std::string>()) {
        std::string name = value.name();
        rename_member(name);
        value = std::move(name);
    } else if (value.is<Value::List>()) {
        Value::List list = value.list();
        std::for_each(list.begin(), list.end(), [&](Value& each) { rename(each); });
        value = Value(std::move(list));
    } else if (value.is<Deal>()) {
        Deal deal = value.deal();
        for (Item& item : deal) {
            rename_member(item.kind);
            rename(item.args);
        }
        value = std::move(deal);
    }
}

void Upgrading::rename(Args& args) const {
    for (Arg& arg : args) {
        rename(arg.value);
    }
}

void Upgrading::rename(state::QueuedScene& queued) const {
    queued.scene = renamed(queued.scene);
    std::for_each(queued.arguments.begin(), queued.arguments.end(), [&](Value& each) { rename(each); });
}

void Upgrading::refit(const View& world, state::Conversation& conversation,
                      std::span<state::OpenPrompt> prompts) const {
    rename(conversation.shared);
    for (state::Borrowed& cell : conversation.borrowed) {
        cell = {renamed(cell.scope), renamed(cell.field), cell.keys};
        std::for_each(cell.keys.begin(), cell.keys.end(), [&](Value& each) { rename(each); });
    }
    for (state::OpenPrompt& open : prompts) {
        rename(open.prompt.args);
        std::for_each(open.prompt.options.begin(), open.prompt.options.end(),
                      [&](Option& each) { rename(each.value); });
    }
    for (state::Frame& frame : conversation.frames) {
        frame.scene = renamed(frame.scene);
        rename(frame.locals);
    }
    for (std::size_t depth = 0; depth < conversation.frames.size(); ++depth) {
        const std::string& name = conversation.frames[depth].scene;
        const int index = rules_.program.find(name, lang::Symbol::Form::scene);
        const std::string_view written = std::string_view(name).substr(name.starts_with("act ") ? 4 : 0);
        if (index < 0 || std::none_of(upgrades_.begin(), upgrades_.end(),
                                      [&](const rules::Upgrade* each) { return each->resumed.contains(written); })) {
            continue;
        }
        if (const lang::Scene& scene = rules_.program.scenes[static_cast<std::size_t>(index)];
            scene.hash != conversation.frames[depth].code_hash) {
            Refit(world, scene, conversation, depth, prompts).run();
        }
    }
}

} // namespace entente::engine
