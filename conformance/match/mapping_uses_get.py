# Values are fetched with the two-argument get.
# level: language
# needs:
# exercises: _PyEval_MatchKeys
# since:
class D(dict):
    def get(self, k, default):
        return k * 2
match D(other=0):
    case {"k":
        v}:
        print(v)
