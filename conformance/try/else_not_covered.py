# An exception in `else` is not caught by the same statement.
# level: language
# needs: exceptions, builtin KeyError
# exercises: codegen_try_except
# since: 3.9
try:
    try:
        pass
    except KeyError:
        print("inner")
    else:
        raise KeyError
except KeyError:
    print("outer")
