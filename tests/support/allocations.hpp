// Replaces the allocator, to count what it gives and to make it fail. One file of a program may include this.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <functional>
#include <new>

namespace entente::test {

inline std::atomic<std::size_t> bytes_allocated;
/// Once this has counted down to 0, every allocation fails. Below 0, none does.
inline std::atomic<long> allocations_left = -1;

/// Bytes allocated stand in for work, since they do not vary by machine.
inline std::size_t allocated_by(const std::function<void()>& work) {
    const std::size_t before = bytes_allocated;
    work();
    return bytes_allocated - before;
}

/// Four times the size would be sixteen times the work, if that were quadratic.
inline void expect_linear(int size, const std::function<void(int)>& work) {
    const auto work_for = [&](int count) { return allocated_by([&] { work(count); }); };
    const std::size_t fixed = work_for(1);
    EXPECT_LT(work_for(4 * size) - fixed, 6 * (work_for(size) - fixed));
}

} // namespace entente::test

// NOLINTBEGIN(misc-new-delete-overloads, misc-definitions-in-headers,
// readability-inconsistent-declaration-parameter-name)
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    using entente::test::allocations_left;
    if (allocations_left == 0) {
        return nullptr;
    }
    allocations_left -= allocations_left > 0 ? 1 : 0;
    entente::test::bytes_allocated += size;
    return std::malloc(std::max<std::size_t>(size, 1));
}
void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc();
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}
// NOLINTEND(misc-new-delete-overloads, misc-definitions-in-headers,
// readability-inconsistent-declaration-parameter-name)
