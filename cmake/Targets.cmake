# What all of Entente's own targets share.

include(CheckCXXCompilerFlag)

# Gives `target` the project's compiler options and the files that match the remaining arguments.
function(entente_sources target)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    if(ENTENTE_LEAVE_OUT) # scripts/cross.sh compiles only what its one program runs.
        list(FILTER files EXCLUDE REGEX ${ENTENTE_LEAVE_OUT})
    endif()
    target_sources(${target} PRIVATE ${files})
    target_compile_features(${target} PRIVATE cxx_std_20)
    if(MSVC)
        target_compile_options(${target} PRIVATE /fp:precise /EHsc /utf-8 /bigobj /permissive-
                                                 $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
    else()
        # Whatever the enclosing project sets: none is a NaN, and a fused multiply-add would change hashes.
        target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off
                                                 $<$<NOT:$<BOOL:${EMSCRIPTEN}>>:-fexceptions>
                                                 $<$<BOOL:${ENTENTE_WERROR}>:-Werror>)
        if(PROJECT_IS_TOP_LEVEL)
            target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow)
        endif()
        if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64" AND NOT EMSCRIPTEN)
            target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse) # The x87 keeps extra bits.
        endif()
    endif()
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX)
    endif()
    if(MINGW)
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj -fno-math-errno)
        # GCC does not align the stack for AVX on Windows. From binutils 2.38, the assembler can allow for that.
        check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move ENTENTE_UNALIGNED_VECTOR_MOVES)
        if(ENTENTE_UNALIGNED_VECTOR_MOVES)
            target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
            target_compile_definitions(${target} PRIVATE ENTENTE_UNALIGNED_VECTOR_MOVES)
        endif()
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC 12 gives the first two for sound uses of std::string and std::variant, and the third for any unity build.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage)
        if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER 13)
            # It takes a braced list in one arm of a `?:` for a pointer that dangles.
            target_compile_options(${target} PRIVATE -Wno-dangling-pointer)
        endif()
    endif()
    if(ENTENTE_UNITY)
        entente_unite_by_folder(${target} ${files})
    endif()
endfunction()

# Names in anonymous namespaces are unique only within a folder, so a batch never spans two.
function(entente_unite_by_folder target)
    set(batch_size 12)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        math(EXPR seen_${name} "${seen_${name}} + 1")
        math(EXPR batch "(${seen_${name}} - 1) / ${batch_size}")
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${name}_${batch})
    endforeach()
endfunction()

# Compiles the library's sources into `target` too, for a build of it with other options.
function(entente_library_again target)
    add_dependencies(${target} entente) # That one embeds the rulesets.
    target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/embedded/rulesets.cpp)
    entente_sources(${target} src/*/*.cpp)
    entente_link_dependencies(${target})
    target_include_directories(${target} PRIVATE src)
endfunction()

function(entente_program target)
    add_executable(${target})
    entente_sources(${target} ${ARGN})
endfunction()

# Sets `result` to the names of the folders in `parent` that hold a .cpp file.
function(entente_folders_with_code result parent)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${parent} ${parent}/*/*.cpp)
    list(TRANSFORM files REPLACE "/.*" "")
    list(REMOVE_DUPLICATES files)
    set(${result} ${files} PARENT_SCOPE)
endfunction()
