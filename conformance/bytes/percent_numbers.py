# Numbers take the same flags as in text.
# level: language
# needs:
# exercises: formatlong
# since:
print(b"%+05d %#X %#.3o % .1f %e %%" % (12, 255, 8, 0.25, 1))
