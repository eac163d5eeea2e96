// Everything within the limits must fit in a small stack, so what recurses keeps its bulky work out of line.
// The hottest small functions are forced in line, since a compiler stops inlining once a unity build has grown enough.
#pragma once

#if defined(_MSC_VER)
#define ENTENTE_OUT_OF_LINE __declspec(noinline)
#define ENTENTE_IN_LINE __forceinline
#define ENTENTE_LAMBDA_IN_LINE
#else
#define ENTENTE_OUT_OF_LINE __attribute__((noinline))
#define ENTENTE_IN_LINE __attribute__((always_inline)) inline
#define ENTENTE_LAMBDA_IN_LINE __attribute__((always_inline))
#endif
