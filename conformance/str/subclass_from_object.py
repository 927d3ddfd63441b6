# A subclass takes the text of its argument, of any width.
# level: language
# needs: classes, inheritance, builtin len, builtin str, builtin type
# exercises: unicode_subtype_new
# since: 3.9
class MyStr(str):
    pass


for x in 12, "\xe9", "\u20ac", "\U0001f600":
    s = MyStr(x)
    print(s, len(s), type(s) is MyStr)
