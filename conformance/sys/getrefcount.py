# A local that is passed straight to getrefcount is only borrowed; a global is not.
# level: detail
# needs: functions, import sys, builtin object
# exercises: sys_getrefcount_impl
# since: 3.14
import sys

held = object()


def local():
    value = object()
    return sys.getrefcount(value), sys.getrefcount(object()), sys.getrefcount(held)


print(local())
