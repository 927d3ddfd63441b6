# repr uses the bare class name and has no trailing comma.
# level: detail
# needs: classes, inheritance, builtin Exception, builtin repr
# exercises: BaseException_repr
# since: 3.9
class Outer:
    class E(Exception):
        pass
print(repr(Outer.E()), repr(Outer.E("a")), repr(Outer.E((1,))), repr(Outer.E(1, 2)))
