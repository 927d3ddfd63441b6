# Empty instances of a subclass are separate objects.
# level: language
# needs:
# exercises: tuple_subtype_new
# since:
class MyTuple(tuple):
    pass


a = MyTuple()
b = MyTuple()
print(a is b, a == b == (), type(a) is MyTuple)
