# `maketrans` takes a dict, or two strings of one length.
# level: detail
# needs: call-unpacking, exceptions, floats, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: unicode_maketrans_impl
# since: 3.14
print(str.maketrans("ab", "cd", "a"), str.maketrans({"a": 1, 2: "x"}))
for args in ({"ab": 1},), ({1.0: 1},), ([],), ("a", "bc"), (1, "a"):
    try:
        print(str.maketrans(*args))
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))
