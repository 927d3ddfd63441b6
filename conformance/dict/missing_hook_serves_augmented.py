# += on a missing key starts from __missing__, and del does not use it.
# level: language
# needs: functions, del, classes, inheritance, exceptions, builtin KeyError, builtin dict
# exercises: dict_subscript
# since: 3.9
class D(dict):
    def __missing__(self, key):
        return 10


d = D()
d["a"] += 1
print(d)
try:
    del d["b"]
except KeyError:
    print("KeyError")
