# ord and chr say what they were given.
# level: detail
# needs: exceptions, big-ints, bytes, builtin TypeError, builtin ValueError, builtin chr, builtin ord
# exercises: builtin_ord
# since: 3.13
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
