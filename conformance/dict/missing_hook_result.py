# __missing__ gives the result, which is not stored.
# level: language
# needs: functions, classes, inheritance, builtin dict
# exercises: dict_subscript
# since: 3.9
class D(dict):
    def __missing__(self, key):
        return key * 2


d = D({1: "one"})
print(d[1], d[2], d)
