# The libraries that Entente is built with. Each is the enclosing project's own target, an installed package, or
# source code that is compiled into Entente; docs/install.md says how to choose.

include(FetchContent)

# Sets `folder` to where the headers of a library that is not installed lie.
function(entente_sources_of name repository tag headers)
    if(ENTENTE_DEPENDENCY_SOURCES)
        set(folder ${ENTENTE_DEPENDENCY_SOURCES}/include PARENT_SCOPE)
        return()
    endif()
    if(NOT ENTENTE_DOWNLOAD_DEPENDENCIES)
        message(FATAL_ERROR "Entente needs ${name}, which was not found. Install it, or configure with "
                            "-DENTENTE_DOWNLOAD_DEPENDENCIES=ON to fetch it from github.com/${repository}.")
    endif()
    # Naming a folder with no CMakeLists.txt keeps the library's own targets and options out of the build.
    string(TOLOWER entente_${name} content)
    FetchContent_Declare(${content} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON
                                    SOURCE_SUBDIR no-build)
    FetchContent_MakeAvailable(${content})
    set(folder ${${content}_SOURCE_DIR}/${headers} PARENT_SCOPE)
endfunction()

# Provides `target`. If that is from source, it is visible in this project alone, and `<package>_BUNDLED` is its folder.
function(entente_require package target repository tag headers)
    if(NOT TARGET ${target} AND NOT ENTENTE_DEPENDENCY_SOURCES)
        find_package(${package} CONFIG QUIET)
    endif()
    set(folder "")
    if(NOT TARGET ${target})
        entente_sources_of(${package} ${repository} ${tag} ${headers})
        add_library(${target} INTERFACE IMPORTED)
        target_include_directories(${target} INTERFACE ${folder})
    endif()
    set(${package}_BUNDLED "${folder}" PARENT_SCOPE)
endfunction()

function(entente_link_dependencies target)
    # xxHash is one header, which few systems give a CMake package.
    if(NOT ENTENTE_DEPENDENCY_SOURCES)
        find_path(ENTENTE_XXHASH_DIR xxhash.h)
        set(folder ${ENTENTE_XXHASH_DIR})
    endif()
    if(ENTENTE_DEPENDENCY_SOURCES OR NOT ENTENTE_XXHASH_DIR)
        entente_sources_of(xxHash Cyan4973/xxHash v0.8.3 .)
    endif()
    target_include_directories(${target} SYSTEM PRIVATE ${folder})
    target_compile_definitions(${target} PRIVATE XXH_INLINE_ALL)

    if(fmt_BUNDLED)
        target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
    endif()
    if(pugixml_BUNDLED)
        # Under another name, so that it cannot clash with a game's own copy.
        target_compile_definitions(pugixml::pugixml INTERFACE pugi=entente_pugi PUGIXML_NO_XPATH)
        set(file ${pugixml_BUNDLED}/pugixml.cpp)
        if(ENTENTE_DEPENDENCY_SOURCES)
            set(file ${ENTENTE_DEPENDENCY_SOURCES}/pugixml.cpp)
        endif()
        target_sources(${target} PRIVATE ${file})
        set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS -w)
    endif()

    # Whoever links the installed static library needs only those that are neither headers nor compiled in.
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
    set(linked "")
    foreach(package fmt pugixml)
        if(${package}_BUNDLED)
            target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${package}::${package}>)
        else()
            target_link_libraries(${target} PRIVATE ${package}::${package})
            list(APPEND linked ${package})
        endif()
    endforeach()
    set(ENTENTE_LINKED_PACKAGES "${linked}" PARENT_SCOPE)
endfunction()

entente_require(fmt fmt::fmt fmtlib/fmt 12.2.0 include)
entente_require(nlohmann_json nlohmann_json::nlohmann_json nlohmann/json v3.12.0 single_include)
entente_require(pugixml pugixml::pugixml zeux/pugixml v1.15 src)
if(ENTENTE_PROGRAMS AND NOT EMSCRIPTEN)
    entente_require(CLI11 CLI11::CLI11 CLIUtils/CLI11 v2.7.2 include)
endif()
