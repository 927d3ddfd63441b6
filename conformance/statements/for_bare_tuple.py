# The iterable of a loop can be a tuple without parentheses.
# level: language
# needs:
# exercises: codegen_for
# since: 3.9
for x in 1, 2,:
    print(x)
