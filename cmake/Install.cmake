# `cmake --install`, and the packages that `./dev package` makes of it.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

foreach(library entente entente_shared)
    target_include_directories(${library} INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
install(TARGETS entente entente_shared EXPORT entente)
install(DIRECTORY include/entente TYPE INCLUDE)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/entente)
configure_file(cmake/entente-config.cmake.in entente-config.cmake @ONLY)
write_basic_package_version_file(entente-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT entente NAMESPACE entente:: FILE entente-targets.cmake DESTINATION ${cmake_folder})
install(FILES ${PROJECT_BINARY_DIR}/entente-config.cmake ${PROJECT_BINARY_DIR}/entente-config-version.cmake
        DESTINATION ${cmake_folder})

# Relative to the .pc file, so that a tarball works wherever it is unpacked.
file(RELATIVE_PATH headers_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN ENTENTE_LINKED_PACKAGES " " linked_packages)
configure_file(cmake/entente.pc.in entente.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/entente.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET entente_cli)
    install(TARGETS entente_cli)
endif()

# The library holds its rulesets; these copies are for reading. The layout is the checkout's, so that links hold.
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/entente)
install(DIRECTORY bindings docs examples integrations mods rulesets scenarios schemas
        DESTINATION ${CMAKE_INSTALL_DATADIR}/entente OPTIONAL USE_SOURCE_PERMISSIONS
        REGEX "/(node_modules|__pycache__|\\.[^/]*)$" EXCLUDE)
if(ENTENTE_DEPENDENCY_SOURCES)
    install(DIRECTORY ${ENTENTE_DEPENDENCY_SOURCES}/licences DESTINATION ${CMAKE_INSTALL_DATADIR}/entente OPTIONAL)
endif()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR DEB TGZ)
    set(CPACK_PACKAGE_CONTACT "The Entente project")
    set(CPACK_PACKAGE_DESCRIPTION "The static and shared libraries, their C and C++ headers, and the entente program.")
    string(TOLOWER entente-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
    if(ENTENTE_DEPENDENCY_SOURCES)
        string(REPLACE entente- entente-standalone- CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_FILE_NAME})
    endif()
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    list(TRANSFORM ENTENTE_LINKED_PACKAGES REPLACE ".+" "lib\\0-dev" OUTPUT_VARIABLE development_packages)
    list(JOIN development_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
    include(CPack)
endif()
