# += on a string does not change another name for it.
# level: language
# needs: functions
# exercises: PyUnicode_Append
# since: 3.9
def f():
    a = "x" * 3
    a += "y"
    b = a
    a += "\u20ac"
    print(a, b)


f()
