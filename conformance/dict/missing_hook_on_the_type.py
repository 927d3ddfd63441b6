# __missing__ on an instance is ignored.
# level: language
# needs:
# exercises: dict_subscript
# since:
class MyDict(dict):
    pass


d = MyDict()
d.__missing__ = str
try:
    d[1]
except KeyError:
    print("KeyError")
