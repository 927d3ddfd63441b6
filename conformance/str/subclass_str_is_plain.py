# str() of a subclass instance is a plain string.
# level: language
# needs: classes, inheritance, builtin str, builtin type
# exercises: unicode_str
# since: 3.9
class MyStr(str):
    pass


print(type(str(MyStr("a"))) is str)
