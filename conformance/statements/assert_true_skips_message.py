# The message of a passing assertion is not evaluated.
# level: language
# needs: assert
# exercises: codegen_assert
# since: 3.9
assert 1, print("unreached")
print("passed")
