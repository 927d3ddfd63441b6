# `startswith` and `endswith` check a tuple's items only until one matches.
# level: detail
# needs: exceptions, bytes, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: tailmatch
# since: 3.9
print("abc".startswith(("x", "a", 1)), "abc".endswith(()), "abc".endswith(("b",), 0, 2))
print("abc".removeprefix("ab"), "abc".removesuffix("ab"), "abc".removesuffix(""))
for bad in ("x", 1), ["a"], b"a":
    try:
        print("abc".endswith(bad))
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))
