# The extension of the Godot add-on, with the library inside. Only those who ask for it build it.

add_library(entente_godot MODULE EXCLUDE_FROM_ALL)
entente_sources(entente_godot integrations/godot/extension/*.cpp)
target_link_libraries(entente_godot PRIVATE entente)
set_target_properties(entente_godot PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden
                                               LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(entente_godot PRIVATE LINKER:--exclude-libs,ALL)
endif()
