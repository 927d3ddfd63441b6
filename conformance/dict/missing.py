# Only subscripting asks __missing__, and only the class is asked for it.
# level: detail
# needs: functions, classes, inheritance, exceptions, builtin KeyError, builtin dict
# exercises: dict_subscript
# since: 3.9
class D(dict):
    def __missing__(self, key): return key * 2
class E(dict): pass
d, e = D(), E()
e.__missing__ = print
print(d[2], d.get(2), 2 in d, d)
for key in (1, (1, 2), ()):
    try:
        e[key]
    except KeyError as error:
        print(error.args)
