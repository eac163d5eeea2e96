/// `ENTENTE_API` marks what the shared library exports. Entente's build defines it; a host has no need to.
#pragma once

#ifndef ENTENTE_API
#define ENTENTE_API
#endif
