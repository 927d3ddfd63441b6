# The in-place operation happens even when the store then fails.
# level: language
# needs: exceptions, builtin TypeError
# exercises: codegen_augassign
# since: 3.9
pair = ([],)
try:
    pair[0] += [1]
except TypeError:
    print(pair)
