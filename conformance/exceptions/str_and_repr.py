# The text of an exception depends on how many arguments it has.
# level: language
# needs:
# exercises: BaseException_str, BaseException_repr
# since:
for error in [ValueError(), ValueError("a"), ValueError("a", 1), KeyError(""), KeyError(1, 2)]:
    print(repr(str(error)), repr(error))
