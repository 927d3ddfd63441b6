# join uses the characters of a subclass, not its __str__.
# level: language
# needs:
# exercises: _PyUnicode_JoinArray
# since:
class S(str):
    def __str__(self):
        return "other"


print("".join([S("a"), S("b")]), type("".join([S("a")])) is str)
