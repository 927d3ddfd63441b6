# dir() and locals() use the mapping that exec was given.
# level: detail
# needs: functions, classes, exceptions, builtin KeyError, builtin dir, builtin eval, builtin locals
# exercises: _dir_locals
# since: 3.9
class M:
    def __getitem__(self, k):
        raise KeyError
    def keys(self):
        return "ba"
m = M()
print(eval("dir()", {}, m), eval("locals()", {}, m) is m)
