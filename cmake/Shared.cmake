# The shared library, `entente::shared`. It exports what the public headers mark with ENTENTE_API.

add_library(entente_shared SHARED)
add_library(entente::shared ALIAS entente_shared)
add_dependencies(entente_shared entente)
set_target_properties(entente entente_shared PROPERTIES
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
set_target_properties(entente_shared PROPERTIES
    OUTPUT_NAME entente
    ARCHIVE_OUTPUT_NAME entente_shared # An import library must not overwrite the static one.
    EXPORT_NAME shared
    LINKER_LANGUAGE CXX
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(entente_shared PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(entente_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(WIN32 OR XCODE)
    # On Windows, objects made for a DLL would have every program that links the static library export the API.
    # Xcode cannot link a library of another target's objects alone.
    set(exporter entente_shared)
    entente_library_again(entente_shared)
else()
    set(exporter entente)
    target_sources(entente_shared PRIVATE $<TARGET_OBJECTS:entente>)
    target_link_libraries(entente_shared PRIVATE fmt::fmt pugixml::pugixml)
    # Otherwise GCC would not inline our own functions into position-independent code.
    target_compile_options(entente PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()

if(WIN32)
    target_compile_definitions(${exporter} PRIVATE "ENTENTE_API=__declspec(dllexport)")
    set_target_properties(entente_shared PROPERTIES PREFIX "") # MinGW would add `lib`, which .NET does not look for.
    if(MSVC)
        target_compile_options(entente_shared PRIVATE /wd4251) # The exported classes hold standard containers.
    endif()
else()
    target_compile_definitions(${exporter} PRIVATE "ENTENTE_API=__attribute__((visibility(\"default\")))")
    if(NOT APPLE)
        set(script ${CMAKE_CURRENT_LIST_DIR}/exports.map)
        target_link_options(entente_shared PRIVATE LINKER:--version-script=${script})
        set_target_properties(entente_shared PROPERTIES LINK_DEPENDS ${script})
    endif()
endif()
