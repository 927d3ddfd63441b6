# A local that is passed straight to getrefcount is only borrowed; a global is not.
# level: detail
# needs:
# exercises: sys_getrefcount_impl
# since:
import sys

held = object()


def local():
    value = object()
    return sys.getrefcount(value), sys.getrefcount(object()), sys.getrefcount(held)


print(local())
