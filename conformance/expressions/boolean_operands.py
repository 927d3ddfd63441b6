# `and` and `or` give one of their operands.
# level: language
# needs:
# exercises: codegen_boolop
# since: 3.9
print(0 or "" or [], 1 and "a" and (), None or 2 and 3, not [], [] and 1 / 0)
