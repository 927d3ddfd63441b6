# Integer prefixes and hex digits work in either case.
# level: language
# needs:
# exercises: parsenumber_raw
# since: 3.9
print(0xfF, 0XAb, 0o17, 0O7, 0b101, 0B1, 0x0, 0xe+1)
