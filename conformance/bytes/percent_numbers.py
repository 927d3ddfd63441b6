# Numbers take the same flags as in text.
# level: language
# needs: floats, bytes
# exercises: formatlong
# since: 3.9
print(b"%+05d %#X %#.3o % .1f %e %%" % (12, 255, 8, 0.25, 1))
