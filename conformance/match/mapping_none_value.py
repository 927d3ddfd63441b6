# A key whose value is None is present.
# level: language
# needs:
# exercises: _PyEval_MatchKeys
# since:
match {"k": None}:
    case {"k":
        v}:
        print(v)
