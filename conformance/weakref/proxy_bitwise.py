# A proxy forwards bitwise operators and @.
# level: language
# needs: functions, classes, matmul, import weakref
# exercises: proxy_and
# since: 3.9
import weakref


class A:
    def __lshift__(self, other):
        return "<<"

    def __rshift__(self, other):
        return ">>"

    def __and__(self, other):
        return "&"

    def __or__(self, other):
        return "|"

    def __xor__(self, other):
        return "^"

    def __matmul__(self, other):
        return "@"

    def __invert__(self):
        return "~"


a = A()
p = weakref.proxy(a)
print(p << 1, p >> 1, p & 1, p | 1, p ^ 1, p @ 1, ~p)
