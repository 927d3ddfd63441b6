# Runs of zeros inside a large value are printed.
# level: language
# needs: big-ints
# exercises: long_to_decimal_string_internal
# since: 3.9
print(10**27 + 1, -(10**18), 10**19 + 10**9)
