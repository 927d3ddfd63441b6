# and gives its first false operand and evaluates no more.
# level: language
# needs:
# exercises: codegen_boolop
# since: 3.9
print(1 and [] and missing, 1 and 2 and "last")
