# The message of a passing assertion is not evaluated.
# level: language
# needs:
# exercises: codegen_assert
# since:
assert 1, print("unreached")
print("passed")
