# Empty instances of a subclass are separate objects.
# level: language
# needs: classes, inheritance, builtin tuple, builtin type
# exercises: tuple_subtype_new
# since: 3.9
class MyTuple(tuple):
    pass


a = MyTuple()
b = MyTuple()
print(a is b, a == b == (), type(a) is MyTuple)
