# __missing__ on an instance is ignored.
# level: language
# needs: classes, inheritance, exceptions, builtin KeyError, builtin dict, builtin str
# exercises: dict_subscript
# since: 3.9
class MyDict(dict):
    pass


d = MyDict()
d.__missing__ = str
try:
    d[1]
except KeyError:
    print("KeyError")
