# A length hint must be a non-negative int, and a TypeError from it is ignored.
# level: detail
# needs: functions, lambda, classes, exceptions, builtin TypeError, builtin ValueError, builtin ZeroDivisionError, builtin iter, builtin list
# exercises: PyObject_LengthHint
# since: 3.14
class C:
    def __iter__(self):
        return iter([1])
    def __length_hint__(self):
        return hint()
hint = lambda: -1
try:
    list(C())
except ValueError as e:
    print(e)
hint = lambda: "1"
try:
    list(C())
except TypeError as e:
    print(e)
hint = lambda: 1 // 0
try:
    list(C())
except ZeroDivisionError as e:
    print(e)
hint = None
print(list(C()))
