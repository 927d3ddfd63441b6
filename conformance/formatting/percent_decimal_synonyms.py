# %d, %i and %u are the same.
# level: language
# needs:
# exercises: mainformatlong
# since:
print("%d %i %u" % (-5, -5, -5), "%d" % True, "%d" % 10**25)
