# % names the conversion and the type that it refuses.
# level: detail
# needs: exceptions, floats, big-ints, builtin OverflowError, builtin TypeError
# exercises: mainformatlong
# since: 3.14
try:
    "%i" % "a"
except TypeError as e:
    print(e)
try:
    "%X" % 1.5
except TypeError as e:
    print(e)
try:
    "%f" % None
except TypeError as e:
    print(e)
try:
    "%c" % "ab"
except TypeError as e:
    print(e)
try:
    "%c" % 1.5
except TypeError as e:
    print(e)
try:
    "%c" % 10**30
except OverflowError as e:
    print(e)
