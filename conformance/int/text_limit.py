# Decimal text is limited to 4,300 digits in both directions.
# level: language
# needs: exceptions, big-ints, builtin ValueError, builtin int, builtin len, builtin str
# exercises: long_to_decimal_string_internal
# since: 3.9
print(len(str(10**4299)), int("0" * 4299 + "1"))
try:
    str(10**4300)
except ValueError:
    print("ValueError")
try:
    int("1" * 4301)
except ValueError:
    print("ValueError")
