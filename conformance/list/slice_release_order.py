# Replaced items are released after the list is whole again.
# level: detail
# needs: functions, keyword-arguments, del, classes, finalizers, comprehensions, builtin len, builtin range, builtin slice
# exercises: list_ass_slice_lock_held
# since: 3.9
class D:
    def __init__(self, n): self.n = n
    def __del__(self):
        if loud:
            print((self.n, len(l)), end=" ")
for s in (slice(1, 4), slice(None, None, 2), slice(None, None, -2)):
    for delete in (True, False):
        loud = False
        l = [D(n) for n in range(5)]
        loud = True
        if delete:
            del l[s]
        else:
            l[s] = "abc"
        print()
loud = False
