# For the basic built-in types, one positional pattern matches the whole subject.
# level: language
# needs: floats, bytes, sets, match, builtin bool, builtin bytes, builtin dict, builtin float, builtin int, builtin list, builtin set, builtin str, builtin tuple
# exercises: _PyEval_MatchClass
# since: 3.10
match 1, 2.5, "s", b"b", [1], (2,), {3: 4}, {5}, True:
    case int(a), float(b), str(c), bytes(d), list([e]), tuple(f), dict(g), set(h), bool(i):
        print(a, b, c, d, e, f, g, h, i)
