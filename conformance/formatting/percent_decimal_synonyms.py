# %d, %i and %u are the same.
# level: language
# needs: big-ints
# exercises: mainformatlong
# since: 3.9
print("%d %i %u" % (-5, -5, -5), "%d" % True, "%d" % 10**25)
