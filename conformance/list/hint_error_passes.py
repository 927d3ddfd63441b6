# An error of __length_hint__ stops extend, unless it is a TypeError.
# level: detail
# needs: functions, classes, exceptions, builtin KeyError, builtin TypeError, builtin iter, builtin list
# exercises: list_extend_iter_lock_held
# since: 3.9
class A:
    def __init__(self, error):
        self.error = error

    def __iter__(self):
        return iter([1])

    def __length_hint__(self):
        raise self.error


print(list(A(TypeError)))
try:
    list(A(KeyError("hint")))
except KeyError as e:
    print(e)
