# The shared library, `entente::shared`. It is linked from the static library's objects, so nothing is compiled twice.

set_target_properties(entente PROPERTIES POSITION_INDEPENDENT_CODE ON)
# Otherwise GCC would not inline our own functions into position-independent code.
target_compile_options(entente PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

add_library(entente_shared SHARED $<TARGET_OBJECTS:entente>)
add_library(entente::shared ALIAS entente_shared)
add_dependencies(entente_shared entente)
set_target_properties(entente_shared PROPERTIES
    OUTPUT_NAME entente
    ARCHIVE_OUTPUT_NAME entente_shared # An import library must not overwrite the static one.
    EXPORT_NAME shared
    LINKER_LANGUAGE CXX
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(entente_shared INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(entente_shared PRIVATE fmt::fmt pugixml::pugixml)
if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(entente_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# It exports entente.h, and these classes, namespaces and functions of the C++ headers. A DLL exports entente.h alone.
set(public_names Args Item Replay Ruleset Value World detail items
                 command_from_json load_ruleset shipped_rulesets to_json to_string)
set(patterns "entente_*")
foreach(name IN LISTS public_names)
    string(LENGTH ${name} length)
    list(APPEND patterns "_ZN7entente${length}${name}*" "_ZNK7entente${length}${name}*")
endforeach()
# Leaves out the private class Replay::Reader, which is mangled as `6Reader`.
list(TRANSFORM patterns REPLACE "6Replay" "6Replay[0-57-9A-Za-z]")

set(exports ${PROJECT_BINARY_DIR}/exports.txt)
if(WIN32)
    target_compile_definitions(entente PRIVATE "ENTENTE_C_API=__declspec(dllexport)")
elseif(APPLE)
    list(JOIN patterns "\n_" lines)
    file(CONFIGURE OUTPUT ${exports} CONTENT "_@lines@\n" @ONLY)
    target_link_options(entente_shared PRIVATE LINKER:-exported_symbols_list,${exports})
else()
    file(CONFIGURE OUTPUT ${exports} CONTENT "{ global: @patterns@; local: *; };\n" @ONLY)
    target_link_options(entente_shared PRIVATE LINKER:--version-script=${exports})
    set_target_properties(entente_shared PROPERTIES LINK_DEPENDS ${exports})
endif()
