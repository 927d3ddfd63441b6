# join uses the characters of a subclass, not its __str__.
# level: language
# needs: functions, classes, inheritance, builtin str, builtin type
# exercises: _PyUnicode_JoinArray
# since: 3.9
class S(str):
    def __str__(self):
        return "other"


print("".join([S("a"), S("b")]), type("".join([S("a")])) is str)
