# in rewrites a TypeError from __iter__, and leaves other errors.
# level: detail
# needs: functions, classes, exceptions, builtin TypeError, builtin ValueError
# exercises: _PySequence_IterSearch
# since: 3.14
class C:
    def __iter__(self):
        raise error
error = TypeError("mine")
try:
    1 in C()
except TypeError as e:
    print(e)
error = ValueError("mine")
try:
    1 in C()
except ValueError as e:
    print(e)
