# Compiles the files under FOLDER into `target`, except those whose relative path matches EXCLUDE.
# HEADER declares `ShippedFile` and `shipped_files()` in NAMESPACE.
function(entente_embed target)
    cmake_parse_arguments(PARSE_ARGV 1 embed "" "FOLDER;EXCLUDE;HEADER;NAMESPACE" "")
    set(root ${PROJECT_SOURCE_DIR}/${embed_FOLDER})
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*)
    list(FILTER paths EXCLUDE REGEX "(^|/)\\.|~$") # hidden files, and editors' backups
    if(embed_EXCLUDE)
        list(FILTER paths EXCLUDE REGEX ${embed_EXCLUDE})
    endif()
    list(SORT paths)

    # Rewritten only when it changes, so that removing a file also makes the output stale.
    set(manifest ${PROJECT_BINARY_DIR}/embedded/${embed_FOLDER}.txt)
    file(CONFIGURE OUTPUT ${manifest} CONTENT "@paths@" @ONLY)

    set(output ${PROJECT_BINARY_DIR}/embedded/${embed_FOLDER}.cpp)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake)
    list(TRANSFORM paths PREPEND ${root}/)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DMANIFEST=${manifest} -DHEADER=${embed_HEADER}
                -DNAMESPACE=${embed_NAMESPACE} -DOUTPUT=${output} -P ${script}
        DEPENDS ${paths} ${manifest} ${script}
        COMMENT "Embedding ${embed_FOLDER}/"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()
