# A left shift loses no bits.
# level: language
# needs: big-ints
# exercises: long_lshift1
# since: 3.9
print(1 << 62, 1 << 63, -1 << 63, 3 << 63, -5 << 90)
