# str() of a subclass instance is a plain string.
# level: language
# needs:
# exercises: unicode_str
# since:
class MyStr(str):
    pass


print(type(str(MyStr("a"))) is str)
