# # keeps the point, and the zeros of %g.
# level: language
# needs:
# exercises: formatfloat
# since: 3.9
print("%#.0f %#.0e %#g %#.3g" % (1, 1, 1, 100))
