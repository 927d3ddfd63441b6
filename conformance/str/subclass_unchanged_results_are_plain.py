# A method that changes nothing still returns a plain string.
# level: language
# needs: classes, inheritance, slices, builtin str, builtin type
# exercises: unicode_result_unchanged
# since: 3.9
class MyStr(str):
    pass


s = MyStr("a")
for r in (
    s.strip(),
    s.center(0),
    s.replace("x", "y"),
    s[:],
    s * 1,
    s + "",
    s.zfill(1),
    s.expandtabs(),
    s.removeprefix("x"),
):
    print(type(r) is str)
