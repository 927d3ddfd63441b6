# A failed assertion ends the program.
# level: language
# needs:
# exercises: codegen_assert
# since:
print("before")
assert 1 > 2, "order"
