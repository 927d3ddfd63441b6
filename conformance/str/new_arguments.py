# __getnewargs__ holds a plain copy.
# level: detail
# needs:
# exercises: unicode_getnewargs
# since:
class MyStr(str):
    pass


args = MyStr("a").__getnewargs__()
print(args, type(args[0]))
