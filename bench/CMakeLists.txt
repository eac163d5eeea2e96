# The programs that run.py runs. The hand-written SIMD among the peers is for x86-64.

find_package(PkgConfig REQUIRED)
pkg_check_modules(LUAJIT REQUIRED IMPORTED_TARGET luajit)
pkg_check_modules(LUA54 REQUIRED IMPORTED_TARGET lua5.4)
pkg_check_modules(MUPARSER REQUIRED IMPORTED_TARGET muparser)

entente_program(bench_pairs pairs/*.cpp)
entente_program(bench_lua54 lua54/*.cpp pairs/lua.cpp pairs/workload.cpp)
entente_program(bench_world world/*.cpp)
set_source_files_properties(pairs/avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
target_link_libraries(bench_pairs PRIVATE entente PkgConfig::LUAJIT PkgConfig::MUPARSER)
target_link_libraries(bench_lua54 PRIVATE PkgConfig::LUA54)
target_link_libraries(bench_world PRIVATE entente)
foreach(target bench_pairs bench_lua54 bench_world)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE ENTENTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endforeach()
