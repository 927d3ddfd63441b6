# __getnewargs__ holds a plain int.
# level: detail
# needs: classes, inheritance, builtin int, builtin type
# exercises: int___getnewargs___impl
# since: 3.9
class MyInt(int):
    pass


args = MyInt(7).__getnewargs__()
print(args, type(args[0]))
