# A failed assertion ends the program.
# level: language
# needs: assert
# exercises: codegen_assert
# since: 3.9
print("before")
assert 1 > 2, "order"
