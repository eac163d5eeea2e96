# Each folder here that holds .cpp files becomes the program test_<folder>. support/ holds shared headers.

find_package(GTest REQUIRED)

entente_folders_with_code(areas ${CMAKE_CURRENT_SOURCE_DIR})
list(REMOVE_ITEM areas cross fuzz) # Programs of their own: see scripts/cross.sh and scripts/fuzz.sh.
foreach(area IN LISTS areas)
    set(target test_${area})
    entente_program(${target} ${area}/*.cpp)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE ENTENTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                 ENTENTE_BIN_DIR="$<TARGET_FILE_DIR:${target}>")
    # The tests' own code is slow to optimise and quick to run.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
    # Sanitizers make frames several times as large, so the stack is tried on the library as it ships.
    target_link_libraries(${target} PRIVATE $<IF:$<STREQUAL:${area},stack>,entente,entente_sandbox> GTest::gmock
                                            GTest::gtest_main fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml)
    add_test(NAME ${area} COMMAND ${target} --gtest_brief=1 --gtest_filter=-*Outside*) # See support/outside.hpp.
endforeach()

if(TARGET test_cli)
    add_dependencies(test_cli entente_cli)
endif()
add_dependencies(test_guide entente_cli hello lockstep real_time turn_based)
add_dependencies(test_standard entente_cli ages realms)
if(TARGET test_classic)
    add_dependencies(test_classic classic-cases entente_cli)
endif()

# The designers' tests of each ruleset and mod. `./dev test rules` runs them all.
add_custom_target(test_rules DEPENDS entente_cli)
file(GLOB tested CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/rulesets/*/tests ${PROJECT_SOURCE_DIR}/mods/*/tests)
list(TRANSFORM tested REPLACE "/tests$" "")
foreach(folder IN LISTS tested)
    add_test(NAME rules/${folder} COMMAND entente_cli test ${folder} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

if(TARGET test_play)
    add_dependencies(test_play entente_cli)
endif()

# The same programs in every language. `./dev test bindings` builds the bindings, then Node.js runs and compares them.
entente_program(bindings_game bindings/game/game.cpp)
entente_program(bindings_tour bindings/tour/tour.cpp)
target_link_libraries(bindings_game PRIVATE entente)
target_link_libraries(bindings_tour PRIVATE entente fmt::fmt)
target_compile_options(bindings_tour PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
add_custom_target(test_bindings DEPENDS bindings_game bindings_tour entente_cli entente_shared)
foreach(topic languages protocol generated release exports browser csharp love wheel vite/vite)
    add_test(NAME bindings/${topic} COMMAND node tests/bindings/${topic}.test.mjs
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(bindings/${topic} PROPERTIES TIMEOUT 600)
endforeach()

# The language server, with Neovim as its client.
add_custom_target(test_editor DEPENDS entente_cli)
add_test(NAME editor COMMAND ${CMAKE_COMMAND} -E env ENTENTE=$<TARGET_FILE:entente_cli>
                             nvim --headless --clean -n -c "luafile tests/editor/run.lua"
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# The bridges to real games, each on a recording and on stand-ins for its game.
foreach(game zero-ad freeorion)
    add_custom_target(test_${game} DEPENDS entente_shared)
    add_test(NAME ${game} COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_BINARY_DIR}/bindings/python
                                  python3 -B -m unittest
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/integrations/${game})
endforeach()
if(TARGET test_lab)
    add_dependencies(test_lab entente_cli)
endif()

# A skipped test is a failure. This comes last, so that it covers every test above.
file(STRINGS skipped.regex skipped ENCODING UTF-8)
get_directory_property(all_tests TESTS)
set_tests_properties(${all_tests} PROPERTIES FAIL_REGULAR_EXPRESSION "${skipped}")
