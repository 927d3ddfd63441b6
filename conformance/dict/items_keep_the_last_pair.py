# An iterator over items keeps its latest pair alive, as enumerate does.
# level: detail
# needs: functions, classes, finalizers, generator-expressions, builtin enumerate, builtin iter, builtin next
# exercises: dictiter_iternextitem
# since: 3.9
class D:
    def __del__(self): print("released")
d = {1: D(), 2: 0}
it = iter(d.items())
next(it)
d[1] = None
print("replaced")
next(it)
it = enumerate(D() if n else 0 for n in (1, 0))
next(it)
print("dropped")
next(it)
