# `is`, `in` and their negations.
# level: language
# needs: builtin float
# exercises: IS_OP, CONTAINS_OP
# since: 3.9
a, nan = [], float("nan")
print(a is a, a is not [], 1 in [1], 1 not in (), nan in [nan], nan == nan, "b" in "abc")
