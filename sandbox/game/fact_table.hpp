// Publishing many facts about the same subjects.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

/// The subjects of one scope, each beside the game's own record of it.
template <class Row> class FactTable {
public:
    FactTable(Bridge& bridge, Scope scope) : bridge_(bridge), scope_(scope) {}

    void add(const Subject& subject, Row row) {
        subjects_.push_back(subject);
        rows_.push_back(row);
    }

    template <class Read> void publish(std::string_view fact, Read read) {
        if (!bridge_.reads(scope_, fact)) {
            return;
        }
        std::vector<double> values;
        values.reserve(rows_.size());
        for (const Row& row : rows_) {
            values.push_back(read(row));
        }
        bridge_.set_fact(scope_, fact, subjects_, values);
    }

private:
    Bridge& bridge_;
    Scope scope_;
    std::vector<Subject> subjects_;
    std::vector<Row> rows_;
};

} // namespace entente::sandbox
