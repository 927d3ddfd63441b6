# repr uses the bare class name and has no trailing comma.
# level: detail
# needs:
# exercises: BaseException_repr
# since:
class Outer:
    class E(Exception):
        pass
print(repr(Outer.E()), repr(Outer.E("a")), repr(Outer.E((1,))), repr(Outer.E(1, 2)))
