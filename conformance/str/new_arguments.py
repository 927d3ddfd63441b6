# __getnewargs__ holds a plain copy.
# level: detail
# needs: classes, inheritance, builtin str, builtin type
# exercises: unicode_getnewargs
# since: 3.9
class MyStr(str):
    pass


args = MyStr("a").__getnewargs__()
print(args, type(args[0]))
