# _path_normpath keeps exactly two leading slashes, and each ".." that has nothing to cancel.
# level: detail
# needs: bytes, import posix
# exercises: os__path_normpath_impl
# since: 3.13
import posix

for path in "", "//", "///a//b/", "//a/../..", "a/./../../b", "../a/..", "a\0/./b", b"/\xff/../x/.":
    print(posix._path_normpath(path).__repr__(), posix._path_splitroot_ex(path))
