# %d cuts a float towards zero.
# level: language
# needs: floats
# exercises: mainformatlong
# since: 3.9
print("%d %d" % (2.9, -2.9))
