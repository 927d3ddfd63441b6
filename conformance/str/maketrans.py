# `maketrans` takes a dict, or two strings of one length.
# level: detail
# needs:
# exercises: unicode_maketrans_impl
# since:
print(str.maketrans("ab", "cd", "a"), str.maketrans({"a": 1, 2: "x"}))
for args in ({"ab": 1},), ({1.0: 1},), ([],), ("a", "bc"), (1, "a"):
    try:
        print(str.maketrans(*args))
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))
