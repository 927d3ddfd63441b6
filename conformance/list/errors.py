# Bad indices and operands are named.
# level: detail
# needs: lambda, keyword-arguments, exceptions, floats, big-ints, builtin Exception, builtin hash, builtin list, builtin repr
# exercises: list_item
# since: 3.9
l = [1]
for f in [lambda: [].pop(), lambda: l.pop(1), lambda: l.pop(2**70), lambda: l[1.0], lambda: l.__setitem__(1, 0),
          lambda: l.__delitem__(-2), lambda: l + (1,), lambda: l * 2**62, lambda: l.__imul__(2**62),
          lambda: list(1, 2), lambda: list(x=1), lambda: l.sort(None), lambda: hash(l), lambda: l.insert("0", 1)]:
    try:
        f()
    except Exception as e:
        print(repr(e))
