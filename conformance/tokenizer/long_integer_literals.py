# Integer literals have no fixed size.
# level: language
# needs: big-ints
# exercises: parsenumber_raw
# since: 3.9
print(9223372036854775807, 9223372036854775808, 0xFFFFFFFFFFFFFFFFF, 0o7777777777777777777777777)
