# %d does not parse text.
# level: language
# needs:
# exercises: mainformatlong
# since:
try:
    "%d" % "1"
except TypeError:
    print("TypeError")
try:
    "%d" % None
except TypeError:
    print("TypeError")
