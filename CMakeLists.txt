cmake_minimum_required(VERSION 3.21)
project(entente VERSION 0.1.0 DESCRIPTION "Diplomacy and faction AI for strategy games" LANGUAGES CXX)

option(ENTENTE_PROGRAMS "Build the sandbox, the command line and the examples" ${PROJECT_IS_TOP_LEVEL})
option(ENTENTE_TESTS "Build the tests (needs ENTENTE_PROGRAMS)" ${PROJECT_IS_TOP_LEVEL})
option(ENTENTE_BENCH "Build the benchmarks (needs LuaJIT, Lua 5.4, muParser and Valgrind)" OFF)
option(ENTENTE_FUZZ "Build the fuzzer (needs the flags that scripts/fuzz.sh gives)" OFF)
option(ENTENTE_WERROR "Treat compiler warnings as errors" ${PROJECT_IS_TOP_LEVEL})
option(ENTENTE_UNITY "Compile each folder's files together: a faster clean build, a slower rebuild" ON)
option(ENTENTE_INSTALL "Add Entente to what `cmake --install` installs" ${PROJECT_IS_TOP_LEVEL})
option(ENTENTE_DOWNLOAD_DEPENDENCIES "Fetch the libraries that are not installed, and compile them in" OFF)
set(ENTENTE_DEPENDENCY_SOURCES "" CACHE PATH "Compile the libraries in, from what scripts/dependency-sources.sh gathers")

include(cmake/Targets.cmake)
include(cmake/Embed.cmake)
if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Toolchain.cmake)
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
    include(cmake/WebAssembly.cmake)
endif()

include(cmake/Dependencies.cmake)

add_library(entente STATIC)
add_library(entente::entente ALIAS entente)
entente_sources(entente src/*/*.cpp)
entente_embed(entente FOLDER rulesets EXCLUDE "^[^/]+/tests/" HEADER ruleset/shipped.hpp NAMESPACE entente::rules)
target_include_directories(entente PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_compile_features(entente PUBLIC cxx_std_20)
entente_link_dependencies(entente)
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
    entente_wasm_library()
elseif(NOT EMSCRIPTEN)
    include(cmake/Shared.cmake)
    if(ENTENTE_INSTALL)
        # Last of all, when it is known which programs there are.
        cmake_language(DEFER CALL include cmake/Install.cmake)
    endif()
endif()

if(NOT ENTENTE_PROGRAMS)
    return()
endif()

include(cmake/Sanitize.cmake)

add_library(entente_sandbox STATIC)
entente_sources(entente_sandbox sandbox/*.cpp sandbox/*/*.cpp)
entente_embed(entente_sandbox FOLDER scenarios HEADER scenario/shipped.hpp NAMESPACE entente::sandbox)
target_include_directories(entente_sandbox PUBLIC sandbox)
target_link_libraries(entente_sandbox PUBLIC ${engine} PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml)

if(NOT EMSCRIPTEN)
    find_package(Threads REQUIRED)
    entente_program(entente_cli cli/*.cpp cli/*/*.cpp)
    # On Windows, the files made beside entente.exe must not take the names of entente.lib's and entente.dll's.
    set_target_properties(entente_cli PROPERTIES OUTPUT_NAME entente ARCHIVE_OUTPUT_NAME entente_cli PDB_NAME entente_cli)
    target_link_options(entente_cli PRIVATE $<$<BOOL:${MSVC}>:/INCREMENTAL:NO>)
    entente_embed(entente_cli FOLDER cli/report/generated HEADER report/shipped.hpp NAMESPACE entente::report)
    target_include_directories(entente_cli PRIVATE cli)
    # Its time goes on the library, so its own code is built the way that compiles sooner.
    target_compile_options(entente_cli PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-Os>)
    target_compile_definitions(entente_cli PRIVATE ENTENTE_VERSION="${PROJECT_VERSION}")
    target_link_libraries(entente_cli PRIVATE entente_sandbox CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json
                                              Threads::Threads)
endif()

if(NOT EMSCRIPTEN)
    entente_program(classic-cases tools/classic-cases/*.cpp)
    target_link_libraries(classic-cases PRIVATE ${engine} nlohmann_json::nlohmann_json)
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
    entente_program(entente_playground web/engine/*.cpp cli/report/annals.cpp cli/report/atlas.cpp cli/report/phrases.cpp)
    target_include_directories(entente_playground PRIVATE cli)
    target_link_libraries(entente_playground PRIVATE entente_sandbox fmt::fmt nlohmann_json::nlohmann_json)
    entente_wasm_module(entente_playground playground_respond)
endif()

entente_program(entente_hashes cross/*.cpp)
target_link_libraries(entente_hashes PRIVATE entente_sandbox)

entente_folders_with_code(examples ${PROJECT_SOURCE_DIR}/examples)
foreach(example IN LISTS examples)
    entente_program(${example} examples/${example}/*.cpp)
    target_link_libraries(${example} PRIVATE ${engine})
endforeach()

if(ENTENTE_BENCH)
    add_subdirectory(bench)
endif()

if(ENTENTE_FUZZ)
    add_subdirectory(fuzz)
endif()

if(ENTENTE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
