# The result of keys() must be iterable.
# level: detail
# needs: functions, classes, exceptions, builtin TypeError, builtin dict
# exercises: dict_merge
# since: 3.9
class M:
    def keys(self):
        return 1


try:
    dict(M())
except TypeError as e:
    print(e)
