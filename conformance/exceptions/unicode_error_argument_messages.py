# The Unicode errors check their arguments by position.
# level: detail
# needs:
# exercises: UnicodeTranslateError_init
# since:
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
