# Runs of zeros inside a large value are printed.
# level: language
# needs:
# exercises: long_to_decimal_string_internal
# since:
print(10**27 + 1, -(10**18), 10**19 + 10**9)
