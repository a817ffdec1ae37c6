# The target `package`: a .tar.gz and a .deb.
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_FILE_NAME nvmend-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The nvmend maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "nvmend stands in front of the real nvcc, and makes a build work whose toolkit,
host compiler, flags, GPU and sources do not agree. It edits neither the sources
nor the toolkit. What it cannot mend, it turns into a cause and a cure.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
                                                WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# Where there is no dpkg to ask, CPack would say i386.
string(REPLACE x86_64 amd64 CPACK_DEBIAN_PACKAGE_ARCHITECTURE ${CMAKE_SYSTEM_PROCESSOR})
string(REPLACE aarch64 arm64 CPACK_DEBIAN_PACKAGE_ARCHITECTURE ${CPACK_DEBIAN_PACKAGE_ARCHITECTURE})
if(NOT CPACK_DEBIAN_PACKAGE_DEPENDS)
  find_program(dpkg_shlibdeps dpkg-shlibdeps)
  find_program(file_program file)
  if(dpkg_shlibdeps AND file_program)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  else()
    # Nothing tells the oldest glibc that would do, but this machine's does.
    execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE glibc)
    string(REGEX MATCH "[0-9.]+" glibc "${glibc}")
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= ${glibc})")
  endif()
endif()
include(CPack)
