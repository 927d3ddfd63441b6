# Each digit must be less than the base.
# level: language
# needs:
# exercises: long_from_string_base
# since:
for digit, value in ("7", 7), ("y", 34):
    print(int(digit, value + 1))
    try:
        int(digit, value)
    except ValueError:
        print("ValueError")
