# A subclass takes the text of its argument, of any width.
# level: language
# needs:
# exercises: unicode_subtype_new
# since:
class MyStr(str):
    pass


for x in 12, "\xe9", "\u20ac", "\U0001f600":
    s = MyStr(x)
    print(s, len(s), type(s) is MyStr)
