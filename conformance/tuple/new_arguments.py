# __getnewargs__ holds a plain tuple.
# level: detail
# needs: classes, inheritance, builtin tuple, builtin type
# exercises: tuple___getnewargs___impl
# since: 3.9
class MyTuple(tuple):
    pass


args = MyTuple([1]).__getnewargs__()
print(args, type(args[0]))
