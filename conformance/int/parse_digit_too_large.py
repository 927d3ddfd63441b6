# Each digit must be less than the base.
# level: language
# needs: exceptions, builtin ValueError, builtin int
# exercises: long_from_string_base
# since: 3.9
for digit, value in ("7", 7), ("y", 34):
    print(int(digit, value + 1))
    try:
        int(digit, value)
    except ValueError:
        print("ValueError")
