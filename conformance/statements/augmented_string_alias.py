# += on a string never changes another reference to it.
# level: language
# needs:
# exercises: BINARY_OP_INPLACE_ADD_UNICODE
# since:
def f():
    s = ""
    seen = []
    for c in "abc":
        s += c
        seen.append(s)
    print(seen)
f()
