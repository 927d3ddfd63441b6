# str() describes each misuse.
# level: detail
# needs: keyword-arguments, exceptions, bytes, builtin TypeError, builtin ValueError, builtin str
# exercises: unicode_vectorcall
# since: 3.13
try:
    str("a", "ascii")
except TypeError as e:
    print(e)
try:
    str(1, "ascii")
except TypeError as e:
    print(e)
try:
    str(b"", 1)
except TypeError as e:
    print(e)
try:
    str(b"", "a", None)
except TypeError as e:
    print(e)
try:
    str(b"", "a\0")
except ValueError as e:
    print(e)
try:
    str(1, 2, 3, 4)
except TypeError as e:
    print(e)
try:
    str(b"", object=1)
except TypeError as e:
    print(e)
