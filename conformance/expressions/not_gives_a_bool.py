# not gives True or False for any operand.
# level: language
# needs:
# exercises: UNARY_NOT
# since:
print(not [], not "a", not None, not 0.0, not ..., not len)
