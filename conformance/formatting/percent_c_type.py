# %c refuses longer text and floats.
# level: language
# needs:
# exercises: formatchar
# since:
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
