// Everything within the limits must fit in a small stack, so what recurses keeps its bulky work out of line.
#pragma once

#if defined(_MSC_VER)
#define ENTENTE_OUT_OF_LINE __declspec(noinline)
#else
#define ENTENTE_OUT_OF_LINE __attribute__((noinline))
#endif
