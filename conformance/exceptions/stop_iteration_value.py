# StopIteration's value is its first argument, and is separate from args.
# level: language
# needs: builtin StopIteration
# exercises: StopIteration_init
# since: 3.9
print(StopIteration().value, StopIteration(1, 2).value)
e = StopIteration(1)
e.value = 5
print(e.args, e.value)
