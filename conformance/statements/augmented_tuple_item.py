# The in-place operation happens even when the store then fails.
# level: language
# needs:
# exercises: codegen_augassign
# since:
pair = ([],)
try:
    pair[0] += [1]
except TypeError:
    print(pair)
