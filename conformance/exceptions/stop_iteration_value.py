# StopIteration's value is its first argument, and is separate from args.
# level: language
# needs:
# exercises: StopIteration_init
# since:
print(StopIteration().value, StopIteration(1, 2).value)
e = StopIteration(1)
e.value = 5
print(e.args, e.value)
