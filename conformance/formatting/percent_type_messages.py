# % names the conversion and the type that it refuses.
# level: detail
# needs:
# exercises: mainformatlong
# since:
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
