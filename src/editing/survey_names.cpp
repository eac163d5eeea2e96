// The names that each file gives, before any layer is laid over another.
#include "editing/surveyor.hpp"

namespace entente::editing {
namespace {

namespace syntax = lang::syntax;

std::vector<std::string> keys_of(const std::string& keyword, const std::string& name) {
    static const std::map<std::string_view, const char*> prefixes{
        {"rule", "reason."},   {"modifier", "reason."}, {"event", "event."},    {"report", "event."},
        {"signal", "event."},  {"order", "order."},     {"item", "item."},      {"action", "action."},
        {"entity", "entity."}, {"good", "name."},       {"knowledge", "name."}, {"permission", "name."},
        {"bonus", "name."},    {"gauge", "name."},      {"scene", "reason."},   {"trigger", "reason."}};
    const auto found = prefixes.find(keyword);
    return found == prefixes.end() ? std::vector<std::string>() : std::vector{found->second + name};
}

bool is_removal(const syntax::Position& position) {
    return position.form == syntax::Position::Form::removed;
}

} // namespace

std::size_t Surveyor::add(const std::string& text, std::string kind, base::Place place, Parent parent,
                          std::vector<std::string> keys, bool has_body) {
    const std::size_t index = survey_.names.size();
    const Span span = span_of(text, place);
    Name name{text, std::move(kind), span, place.line, span.line, "", "", std::move(keys), parent, {}, index};
    // What shares a line with its parent has no heading or comment of its own.
    if (!parent || survey_.names[*parent].first_line != place.line) {
        name.heading = heading_at(place, has_body);
        name.comment = name.kind == "parameter" ? "" : comment_at(place);
    }
    survey_.names.push_back(std::move(name));
    survey_.mentions.push_back({span, index, Mention::Role::declaration});
    by_span_.emplace(span, index);
    by_place_.emplace(Span{place.file, place.line, place.column}, index);
    return index;
}

void Surveyor::read(const std::vector<syntax::Declaration>& declarations) {
    for (const syntax::Declaration& declaration : declarations) {
        const std::string& keyword = declaration.keyword;
        if (keyword != "extends" && keyword != "with" && keyword != "without" && keyword != "needs") {
            read(declaration);
        }
    }
}

void Surveyor::read(const syntax::Declaration& declaration) {
    using Action = syntax::Declaration::Action;
    const std::string& keyword = declaration.keyword;
    const bool is_new = declaration.action == Action::add;
    const bool has_body = declaration.has_body || !declaration.steps.empty() || keyword == "ladder";
    const std::size_t index =
        add(declaration.name,
            is_new                                 ? keyword
            : declaration.action == Action::remove ? "remove"
                                                   : "change",
            declaration.place, {}, is_new ? keys_of(keyword, declaration.name) : std::vector<std::string>(), has_body);
    survey_.names[index].last_line = std::max(declaration.last_line, survey_.names[index].span.line);
    for (const syntax::Parameter& parameter : declaration.parameters) {
        add(parameter.name, "parameter", parameter.place, index);
    }
    for (const syntax::Declaration& member : declaration.members) {
        if (keyword != "feature" && keyword != "upgrade") {
            add(member.name, "member", member.place, index, {"name." + member.name});
        }
    }
    for (const syntax::Step& step : declaration.steps) {
        if (is_removal(step.position) || step.verb == "let") {
            add(step.name, step.verb == "let" ? "variable" : "remove", step.place, index);
        } else if (!step.name.empty()) {
            add(step.name, "step", step.place, index, {"reason." + step.name});
        }
    }
    read(declaration.body, index);
    read(declaration.finally, index);
}

void Surveyor::read(const std::vector<syntax::Statement>& statements, std::size_t parent) {
    using Form = syntax::Statement::Form;
    for (const syntax::Statement& statement : statements) {
        if (!statement.label.empty()) {
            add(statement.label, is_removal(statement.position) ? "remove" : "label", statement.label_place, parent, {},
                true);
        }
        if (statement.form == Form::let) {
            add(statement.name, "variable", statement.place, parent);
        } else if (statement.form == Form::reason) {
            add(statement.name, "reason", statement.place, parent, {"reason." + statement.name});
        } else if (statement.form == Form::say || statement.form == Form::ask || statement.form == Form::options) {
            read_speech(statement, parent);
        }
        read(statement.body, parent);
        read(statement.otherwise, parent);
    }
}

void Surveyor::read_speech(const syntax::Statement& speech, std::size_t parent) {
    const std::string& key = speech.name;
    if (key.empty()) {
        return;
    }
    const std::size_t index = speech.form == syntax::Statement::Form::options
                                  ? add(key, "change", speech.place, parent, {}, true)
                                  : add(key, "speech", speech.place, parent, {key, "told." + key}, true);
    for (const syntax::Choice& choice : speech.choices) {
        if (choice.name.empty()) {
            continue;
        }
        add(choice.name, is_removal(choice.position) ? "remove" : "option", choice.place, index,
            {key + "." + choice.name, "option." + choice.name}, true);
        survey_.names[index].last_line = survey_.names.back().last_line;
        for (const syntax::Expr& dim : choice.dims) {
            add(dim.label, "reason", choice.place, parent, {"reason." + dim.label}, true);
        }
        read(choice.body, parent);
    }
}

void Surveyor::read(const rules::Documents& documents) {
    const auto add_element = [&](const std::string& text, const char* kind, const char* attribute, base::Place place,
                                 Parent parent) -> Name& {
        const Span before = span_of(attribute, place);
        const std::size_t index = add(text, kind, {before.file, before.line, before.column}, parent, {"name." + text});
        by_place_.emplace(Span{place.file, place.line, place.column}, index);
        Name& name = survey_.names[index];
        name.first_line = place.line;
        name.heading = name.kind + " " + text;
        name.comment.clear();
        return name;
    };
    for (const rules::TreatyDoc& treaty : documents.treaties) {
        const std::size_t index = survey_.names.size();
        add_element(treaty.name, treaty.remove ? "remove" : "treaty", "InternalName", treaty.place, {}).comment =
            treaty.description;
        for (const rules::CalculateDoc& step : treaty.steps) {
            const int line = add_element(step.name, "calculation", "InternalName", step.place, index).last_line;
            survey_.names[index].last_line = std::max(line, survey_.names[index].last_line);
        }
    }
    for (const rules::PersonalityDoc& personality : documents.personalities) {
        add_element(personality.name, personality.remove ? "remove" : "personality", "name", personality.place, {});
    }
}

} // namespace entente::editing
