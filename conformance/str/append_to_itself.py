# s += s doubles a string.
# level: language
# needs:
# exercises: PyUnicode_Append
# since:
def f(s):
    for n in range(3):
        s += s
    return s


print(f("ab"))
