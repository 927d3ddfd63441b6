# Bad subscripts and operands are named.
# level: detail
# needs: lambda, keyword-arguments, exceptions, big-ints, slices, builtin Exception, builtin repr, builtin tuple
# exercises: tuple_item
# since: 3.9
t = (1, 2)
for f in [lambda: t[2], lambda: t[-3], lambda: t["a"], lambda: t[2**70], lambda: t + [1],
          lambda: t * 2**62, lambda: t.index(3), lambda: t.index(1, None), lambda: tuple(1, 2),
          lambda: tuple(iterable=()), lambda: t[::0]]:
    try:
        f()
    except Exception as e:
        print(repr(e))
