# %d cuts a float, and %x refuses it.
# level: language
# needs: exceptions, floats, big-ints, bytes, builtin TypeError
# exercises: formatlong
# since: 3.9
print(b"%d %u" % (-2.9, 10**20))
try:
    b"%x" % 1.0
except TypeError:
    print("TypeError")
