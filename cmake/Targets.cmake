# What all of Entente's own targets share.

# Gives `target` the project's compiler options and the files that match the remaining arguments.
function(entente_sources target)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    target_sources(${target} PRIVATE ${files})
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # A fused multiply-add rounds differently, so hashes would differ between platforms.
        target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wshadow
                                                 $<$<BOOL:${ENTENTE_WERROR}>:-Werror>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC 12 gives the first two for sound uses of std::string and std::variant, and the third for any unity build.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage)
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
