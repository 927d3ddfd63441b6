# A key whose value is None is present.
# level: language
# needs: match
# exercises: _PyEval_MatchKeys
# since: 3.10
match {"k": None}:
    case {"k":
        v}:
        print(v)
