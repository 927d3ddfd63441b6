# or gives its first true operand, or else the last.
# level: language
# needs:
# exercises: codegen_boolop
# since: 3.9
print(0 or "x" or missing, 0 or [] or ())
