# An exception in `else` is not caught by the same statement.
try:
    try:
        pass
    except KeyError:
        print("inner")
    else:
        raise KeyError
except KeyError:
    print("outer")
