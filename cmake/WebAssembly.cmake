# Under Emscripten. A program becomes one file that Node.js runs, with access to the disk: `node build/wasm/bin/NAME.js`.

add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH=1 -sWASM_BIGINT=1)
# From 3.1.27 the stack is 64 KB unless it is set, and from 3.1.25 the setting has another name.
if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.25)
    add_link_options(-sTOTAL_STACK=5MB)
else()
    add_link_options(-sSTACK_SIZE=5MB)
endif()
set(is_module $<BOOL:$<TARGET_PROPERTY:ENTENTE_WASM_MODULE>>)
add_link_options("$<$<NOT:${is_module}>:-sSINGLE_FILE=1;-sNODERAWFS=1;-sEXIT_RUNTIME=1>")

# Makes the program `target` an ES module, NAME.js beside NAME.wasm, that exports the C functions named after it.
# It suits Node.js too, if the caller reads the .wasm file and passes it in as `wasmBinary`.
function(entente_wasm_module target)
    set(functions malloc free ${ARGN})
    list(TRANSFORM functions PREPEND _)
    list(JOIN functions , functions)
    set_target_properties(${target} PROPERTIES ENTENTE_WASM_MODULE ON)
    target_link_options(${target} PRIVATE --no-entry -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web,worker
                                          -sEXPORTED_FUNCTIONS=${functions})
    if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4.0.7)
        target_link_options(${target} PRIVATE -sEXPORTED_RUNTIME_METHODS=HEAPU8)
    endif()
endfunction()

# The target `entente_wasm`: the library as a module, with the part of entente.h that bindings/js/src/native.ts calls.
function(entente_wasm_library)
    add_executable(entente_wasm $<TARGET_OBJECTS:entente>)
    add_dependencies(entente_wasm entente)
    set_target_properties(entente_wasm PROPERTIES OUTPUT_NAME entente LINKER_LANGUAGE CXX)
    set(functions error_code error_message error_diagnostics value_json version shipped_rulesets load_ruleset_json
                  free_ruleset ruleset_json new_world open_replay free_world world_ruleset json reload set_column)
    list(TRANSFORM functions PREPEND entente_)
    entente_wasm_module(entente_wasm ${functions})
endfunction()
