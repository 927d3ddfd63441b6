# __getnewargs__ holds a plain int.
# level: detail
# needs:
# exercises: int___getnewargs___impl
# since:
class MyInt(int):
    pass


args = MyInt(7).__getnewargs__()
print(args, type(args[0]))
