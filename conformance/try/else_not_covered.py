# An exception in `else` is not caught by the same statement.
# level: language
# needs:
# exercises: codegen_try_except
# since:
try:
    try:
        pass
    except KeyError:
        print("inner")
    else:
        raise KeyError
except KeyError:
    print("outer")
