# A key that the source cannot look up ends the update there.
# level: language
# needs: functions, classes, exceptions, builtin ZeroDivisionError
# exercises: dict_merge
# since: 3.9
class M:
    def keys(self):
        return [1, 0, 2]

    def __getitem__(self, key):
        return 1 // key


d = {}
try:
    d.update(M())
except ZeroDivisionError:
    print("ZeroDivisionError")
print(d)
