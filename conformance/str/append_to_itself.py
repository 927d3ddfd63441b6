# s += s doubles a string.
# level: language
# needs: functions, builtin range
# exercises: PyUnicode_Append
# since: 3.9
def f(s):
    for n in range(3):
        s += s
    return s


print(f("ab"))
