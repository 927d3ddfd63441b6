# A negative constant repeats nothing, and cannot be a shift.
# level: language
# needs:
# exercises: const_folding_safe_lshift
# since:
print((1,) * -1, len("a" * -2))
try:
    1 << -1
except ValueError:
    print("ValueError")
