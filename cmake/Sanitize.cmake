# Sets `engine` to the library that the programs and tests link. With ENTENTE_SANITIZE that is a second, instrumented
# build of it, so that nothing else is compiled again and the bindings can still load the ordinary shared library.

set(ENTENTE_SANITIZE "" CACHE STRING "Sanitizers for the programs and tests, such as address,undefined or thread")
set(engine entente)
if(NOT ENTENTE_SANITIZE)
    return()
endif()

string(MAKE_C_IDENTIFIER entente_${ENTENTE_SANITIZE} engine)
add_library(${engine} STATIC)
entente_library_again(${engine})
target_include_directories(${engine} PUBLIC include)
target_compile_definitions(${engine} PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(${engine} PRIVATE -Og -g1 -w -fsanitize=${ENTENTE_SANITIZE} -fno-sanitize-recover=all)
target_link_options(${engine} INTERFACE -fsanitize=${ENTENTE_SANITIZE})
