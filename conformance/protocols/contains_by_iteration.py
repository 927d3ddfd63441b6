# Without __contains__, in iterates only as far as the match.
# level: language
# needs: functions, classes, builtin iter, builtin next
# exercises: _PySequence_IterSearch
# since: 3.9
class C:
    def __iter__(self):
        return it
it = iter([1, 2, 3])
print(2 in C(), next(it), 2 in C())
