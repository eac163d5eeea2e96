# Stands in for find_package in a cross build, with the folder that scripts/dependency-sources.sh makes.

foreach(library fmt::fmt nlohmann_json::nlohmann_json CLI11::CLI11)
    add_library(${library} INTERFACE IMPORTED)
    target_include_directories(${library} INTERFACE ${ENTENTE_DEPENDENCY_SOURCES}/include)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
set(XXHASH_INCLUDE_DIR ${ENTENTE_DEPENDENCY_SOURCES}/include)

add_library(entente_pugixml STATIC ${ENTENTE_DEPENDENCY_SOURCES}/pugixml.cpp)
add_library(pugixml::pugixml ALIAS entente_pugixml)
target_include_directories(entente_pugixml SYSTEM PUBLIC ${ENTENTE_DEPENDENCY_SOURCES}/include)
target_compile_definitions(entente_pugixml PUBLIC PUGIXML_NO_XPATH)
set_target_properties(entente_pugixml PROPERTIES POSITION_INDEPENDENT_CODE ON)
