#include "readers.hpp"

#include <nlohmann/json.hpp>

#include <random>

namespace entente::fuzz {
namespace {

using nlohmann::json;

void gather(json& value, std::vector<json*>& all) {
    all.push_back(&value);
    if (value.is_structured()) {
        for (json& part : value) {
            gather(part, all);
        }
    }
}

void change_one(json& root, std::mt19937& random) {
    static const json odd = json::parse(R"([0, 1, 2, 3, -1, 7, 0.5, 100, 1e15, 4294967295, 9007199254740991, 1e308,
                                            -1e308, null, true, false, "", [], {}])");
    std::vector<json*> all;
    gather(root, all);
    json& target = *all[random() % all.size()];
    const auto any_place = [&] {
        return std::next(target.begin(), static_cast<std::ptrdiff_t>(random() % target.size()));
    };
    const auto way = random() % 4;
    if (way == 0 && target.is_structured() && !target.empty()) {
        target.erase(any_place());
    } else if (way == 1 && target.is_array() && !target.empty()) {
        const json copy = *any_place();
        target.insert(any_place(), copy);
    } else if (way == 2 || target.is_string() || target.is_structured()) {
        std::erase_if(all, [&](const json* each) { return each->type() != target.type(); });
        target = json(*all[random() % all.size()]);
    } else {
        target = odd[random() % odd.size()];
    }
}

} // namespace

std::string mutate_json(const std::string& text, std::uint32_t seed) {
    json root = json::parse(text, nullptr, false, /*ignore_comments=*/true);
    if (root.is_discarded()) {
        return "";
    }
    std::mt19937 random(seed);
    for (auto changes = 1 + random() % 2; changes > 0; --changes) {
        change_one(root, random);
    }
    return root.dump();
}

} // namespace entente::fuzz
