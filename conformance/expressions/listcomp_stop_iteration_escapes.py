# StopIteration from the element is not swallowed.
# level: language
# needs: exceptions, comprehensions, builtin StopIteration, builtin iter, builtin next, builtin range
# exercises: codegen_listcomp
# since: 3.9
it = iter([1])
try:
    [next(it) for _ in range(2)]
except StopIteration:
    print("StopIteration")
