# %f has six places unless told otherwise, and rounds ties to even.
# level: language
# needs: floats
# exercises: formatfloat
# since: 3.9
print("%f %.0f %.0f %.1f %.f" % (1, 0.5, 1.5, 0.25, 2.5))
