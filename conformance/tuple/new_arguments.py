# __getnewargs__ holds a plain tuple.
# level: detail
# needs:
# exercises: tuple___getnewargs___impl
# since:
class MyTuple(tuple):
    pass


args = MyTuple([1]).__getnewargs__()
print(args, type(args[0]))
