# %c refuses longer text and floats.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: formatchar
# since: 3.9
try:
    "%c" % "ab"
except TypeError:
    print("TypeError")
try:
    "%c" % ""
except TypeError:
    print("TypeError")
try:
    "%c" % 65.0
except TypeError:
    print("TypeError")
