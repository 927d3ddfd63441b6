# % with a tuple display of the wrong length fails when it runs.
# level: language
# needs:
# exercises: optimize_format
# since:
a = 1
try:
    "%s %s" % (a,)
except TypeError:
    print("TypeError")
try:
    "%s" % (a, a)
except TypeError:
    print("TypeError")
print("%s%s" % (*[a, a],))
