# `is`, `in` and their negations.
a, nan = [], float("nan")
print(a is a, a is not [], 1 in [1], 1 not in (), nan in [nan], nan == nan, "b" in "abc")
