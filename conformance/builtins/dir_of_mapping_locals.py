# dir() and locals() use the mapping that exec was given.
# level: detail
# needs:
# exercises: _dir_locals
# since:
class M:
    def __getitem__(self, k):
        raise KeyError
    def keys(self):
        return "ba"
m = M()
print(eval("dir()", {}, m), eval("locals()", {}, m) is m)
