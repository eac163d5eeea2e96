#include "report/news_weight.hpp"

namespace entente::lab {

NewsWeight news_weight(const World& world, const Event& event) {
    const Result<Verdict> weights = world.evaluate("news_weights", {});
    if (!weights) {
        return NewsWeight::plain;
    }
    std::string_view particular;
    if (event.type == "speech" || event.type == "prompt" || event.type == "answered") {
        particular = event.key;
    } else if (event.type == "deal_made" && event.args["deal"].deal().size() > 1) {
        particular = "barter";
    }
    for (const std::string_view name : {particular, std::string_view(event.type)}) {
        for (const Reason& step : weights->why) {
            if (step.key == name && step.value != 0) {
                return step.value > 0 ? NewsWeight::turning_point : NewsWeight::routine;
            }
            if (step.key == name) {
                return NewsWeight::plain;
            }
        }
    }
    return NewsWeight::plain;
}

} // namespace entente::lab
