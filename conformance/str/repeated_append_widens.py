# A string built by += takes each wider character in turn.
# level: language
# needs:
# exercises: PyUnicode_Append
# since:
def f():
    s = ""
    for c in "a\xe9b\u20acc\U0001f600d":
        s += c * 2
    return s


print(f(), len(f()))
