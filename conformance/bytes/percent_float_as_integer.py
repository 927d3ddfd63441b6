# %d cuts a float, and %x refuses it.
# level: language
# needs:
# exercises: formatlong
# since:
print(b"%d %u" % (-2.9, 10**20))
try:
    b"%x" % 1.0
except TypeError:
    print("TypeError")
