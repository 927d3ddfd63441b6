# A proxy forwards __index__ and __bytes__.
# level: language
# needs: functions, classes, bytes, import weakref, builtin bytes
# exercises: proxy_index
# since: 3.9
import weakref


class A:
    def __index__(self):
        return 1

    def __bytes__(self):
        return b"a"


a = A()
p = weakref.proxy(a)
print("xy"[p], bytes(p))
