# ord and chr say what they were given.
# level: detail
# needs:
# exercises: builtin_ord
# since:
try:
    ord("ab")
except TypeError as e:
    print(e)
try:
    ord(b"")
except TypeError as e:
    print(e)
try:
    ord(1)
except TypeError as e:
    print(e)
try:
    chr(2 ** 100)
except ValueError as e:
    print(e)
try:
    chr("a")
except TypeError as e:
    print(e)
