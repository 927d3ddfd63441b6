# A mapping pattern does not trigger __missing__.
# level: language
# needs:
# exercises: _PyEval_MatchKeys
# since:
class D(dict):
    def __missing__(self, k):
        return 1
match D(other=0):
    case {"k":
        v}:
        print("matched")
    case _:
        print("no")
