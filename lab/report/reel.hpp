// A series that stays within a size, however long the game.
#pragma once

#include <entente/value.hpp>

#include <algorithm>

namespace entente::report {

/// Keeps one in every `stride` of the frames that it is offered. When they outgrow the budget, every other one goes.
class Reel {
public:
    struct Frame {
        Tick tick = 0;
        std::string json;
    };

    explicit Reel(std::size_t budget_bytes) : budget_(budget_bytes) {}

    /// `make` gives the frame's JSON, and is called only if the frame is kept.
    template <class Make> void offer(Tick tick, Make make) {
        if (offered_++ % stride_ != 0) {
            return;
        }
        frames_.push_back({tick, make()});
        bytes_ += frames_.back().json.size();
        if (bytes_ > budget_ && frames_.size() > 2) {
            stride_ *= 2;
            std::size_t position = 0;
            drop_if([&](const Frame&) { return position++ % 2 == 1; });
        }
    }

    void forget_after(Tick tick) {
        drop_if([&](const Frame& frame) { return frame.tick > tick; });
    }

    const std::vector<Frame>& frames() const { return frames_; }
    std::size_t offered() const { return offered_; }
    std::size_t stride() const { return stride_; }

private:
    template <class Test> void drop_if(Test test) {
        std::vector<Frame> kept;
        bytes_ = 0;
        for (Frame& frame : frames_) {
            if (!test(frame)) {
                bytes_ += frame.json.size();
                kept.push_back(std::move(frame));
            }
        }
        frames_ = std::move(kept);
    }

    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::size_t offered_ = 0;
    std::size_t stride_ = 1;
    std::vector<Frame> frames_;
};

} // namespace entente::report
