# %d does not parse text.
# level: language
# needs: exceptions, builtin TypeError
# exercises: mainformatlong
# since: 3.9
try:
    "%d" % "1"
except TypeError:
    print("TypeError")
try:
    "%d" % None
except TypeError:
    print("TypeError")
