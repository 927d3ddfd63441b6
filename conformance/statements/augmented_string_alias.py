# += on a string never changes another reference to it.
# level: language
# needs: functions
# exercises: BINARY_OP_INPLACE_ADD_UNICODE
# since: 3.9
def f():
    s = ""
    seen = []
    for c in "abc":
        s += c
        seen.append(s)
    print(seen)
f()
