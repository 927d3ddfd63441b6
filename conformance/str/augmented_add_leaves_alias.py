# += on a string does not change another name for it.
# level: language
# needs:
# exercises: PyUnicode_Append
# since:
def f():
    a = "x" * 3
    a += "y"
    b = a
    a += "\u20ac"
    print(a, b)


f()
