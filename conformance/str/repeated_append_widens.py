# A string built by += takes each wider character in turn.
# level: language
# needs: functions, builtin len
# exercises: PyUnicode_Append
# since: 3.9
def f():
    s = ""
    for c in "a\xe9b\u20acc\U0001f600d":
        s += c * 2
    return s


print(f(), len(f()))
