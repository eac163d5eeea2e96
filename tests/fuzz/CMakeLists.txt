# scripts/fuzz.sh gives the whole build the flags for libFuzzer and the sanitizers.

entente_program(entente_fuzz *.cpp)
target_include_directories(entente_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(entente_fuzz PRIVATE ENTENTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(entente_fuzz PRIVATE entente_sandbox fmt::fmt nlohmann_json::nlohmann_json)
target_link_options(entente_fuzz PRIVATE -fsanitize=fuzzer)
