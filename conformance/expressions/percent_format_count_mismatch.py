# % with a tuple display of the wrong length fails when it runs.
# level: language
# needs: display-unpacking, exceptions, builtin TypeError
# exercises: optimize_format
# since: 3.9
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
