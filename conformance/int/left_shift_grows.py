# A left shift loses no bits.
# level: language
# needs:
# exercises: long_lshift1
# since:
print(1 << 62, 1 << 63, -1 << 63, 3 << 63, -5 << 90)
