# A comprehension's variable is not defined afterwards.
# level: language
# needs: exceptions, comprehensions, builtin NameError, builtin range
# exercises: push_inlined_comprehension_state
# since: 3.9
print([i for i in range(2)])
try:
    i
except NameError:
    print("NameError")
