# enumerate itself words its errors differently from its subclasses.
# level: detail
# needs:
# exercises: enumerate_vectorcall
# since:
class E(enumerate): pass
for cls in (enumerate, E):
    for args, kwargs in [((), {}), ((), dict(start=1)), ((), dict(start=1, iterable="a")), (("a",), dict(x=1)),
                         (("a", 1, 2), {}), (("a",), dict(iterable="b")), ((5, "x"), {})]:
        try:
            print(list(cls(*args, **kwargs)))
        except TypeError as e:
            print(e)
