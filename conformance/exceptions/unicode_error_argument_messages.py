# The Unicode errors check their arguments by position.
# level: detail
# needs: exceptions, bytes, builtin TypeError, builtin UnicodeDecodeError, builtin UnicodeEncodeError, builtin UnicodeTranslateError
# exercises: UnicodeTranslateError_init
# since: 3.9
try:
    UnicodeEncodeError()
except TypeError as e:
    print(e)
try:
    UnicodeEncodeError("c", b"", 0, 0, "r")
except TypeError as e:
    print(e)
try:
    UnicodeDecodeError("c", "", 0, 0, "r")
except TypeError as e:
    print(e)
try:
    UnicodeTranslateError("", "a", 0, "r")
except TypeError as e:
    print(e)
try:
    UnicodeTranslateError("", 0, 0, 1)
except TypeError as e:
    print(e)
