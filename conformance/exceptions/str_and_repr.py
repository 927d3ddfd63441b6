# The text of an exception depends on how many arguments it has.
# level: language
# needs: builtin KeyError, builtin ValueError, builtin repr, builtin str
# exercises: BaseException_str, BaseException_repr
# since: 3.9
for error in [ValueError(), ValueError("a"), ValueError("a", 1), KeyError(""), KeyError(1, 2)]:
    print(repr(str(error)), repr(error))
