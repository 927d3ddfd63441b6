# An iterator over __getitem__ can be moved, but not below zero or after its end.
# level: detail
# needs: functions, classes, builtin iter, builtin list, builtin next
# exercises: iter_setstate
# since: 3.9
class S:
    def __getitem__(self, i):
        return "abc"[i]
it = iter(S())
it.__setstate__(2)
print(it.__reduce__()[2], next(it))
it.__setstate__(-5)
print(list(it), it.__reduce__())
it.__setstate__(0)
print(list(it))
