# not gives True or False for any operand.
# level: language
# needs: floats, builtin len
# exercises: UNARY_NOT
# since: 3.9
print(not [], not "a", not None, not 0.0, not ..., not len)
