# Integer literals have no fixed size.
# level: language
# needs:
# exercises: parsenumber_raw
# since:
print(9223372036854775807, 9223372036854775808, 0xFFFFFFFFFFFFFFFFF, 0o7777777777777777777777777)
