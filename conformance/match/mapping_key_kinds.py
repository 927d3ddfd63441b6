# Keys can be any literals or dotted names.
# level: language
# needs: classes, floats, bytes, match
# exercises: key_value_pattern
# since: 3.10
class K:
    k = "dotted"
match {None: 1, -1: 2, b"b": 3, "dotted": 4, True: 5}:
    case {None:
        a, -1: b, b"b": c, K.k: d, 1.0: e}:
        print(a, b, c, d, e)
