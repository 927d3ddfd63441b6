# A negative constant repeats nothing, and cannot be a shift.
# level: language
# needs: exceptions, builtin ValueError, builtin len
# exercises: const_folding_safe_lshift
# since: 3.9
print((1,) * -1, len("a" * -2))
try:
    1 << -1
except ValueError:
    print("ValueError")
