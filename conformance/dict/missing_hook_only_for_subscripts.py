# get, in and pop do not call __missing__.
# level: language
# needs: functions, classes, inheritance, builtin dict
# exercises: dict_get_impl
# since: 3.9
class D(dict):
    def __missing__(self, key):
        return "hook"


d = D()
print(d.get(1), 1 in d, d.pop(1, 0), d.setdefault(1))
