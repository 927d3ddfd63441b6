# A chain does not evaluate operands after a false link.
# level: language
# needs:
# exercises: codegen_compare
# since: 3.9
print(2 < 1 < missing)
