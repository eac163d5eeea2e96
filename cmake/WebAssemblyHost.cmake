# Under Emscripten, inside a game's build. Its defaults would turn a mod's mistake or a long rule into a crash.

# Without one of its two kinds of exception, nothing is caught. This kind works beside setjmp and Asyncify.
get_directory_property(inherited COMPILE_OPTIONS)
if(NOT "${CMAKE_CXX_FLAGS} ${inherited}" MATCHES "-fwasm-exceptions")
    target_compile_options(entente PRIVATE -fexceptions)
    target_link_options(entente INTERFACE -fexceptions)
endif()

# Setting the stack's size here could undo a larger one of the game's.
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 3.1.27)
    target_link_options(entente INTERFACE --js-library=${CMAKE_CURRENT_LIST_DIR}/stack_check.js)
endif()
