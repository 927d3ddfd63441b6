# %d cuts a float towards zero.
# level: language
# needs:
# exercises: mainformatlong
# since:
print("%d %d" % (2.9, -2.9))
