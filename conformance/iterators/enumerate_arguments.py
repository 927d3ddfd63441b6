# enumerate itself words its errors differently from its subclasses.
# level: detail
# needs: keyword-arguments, call-unpacking, classes, inheritance, exceptions, builtin TypeError, builtin dict, builtin enumerate, builtin list
# exercises: enumerate_vectorcall
# since: 3.13
class E(enumerate): pass
for cls in (enumerate, E):
    for args, kwargs in [((), {}), ((), dict(start=1)), ((), dict(start=1, iterable="a")), (("a",), dict(x=1)),
                         (("a", 1, 2), {}), (("a",), dict(iterable="b")), ((5, "x"), {})]:
        try:
            print(list(cls(*args, **kwargs)))
        except TypeError as e:
            print(e)
