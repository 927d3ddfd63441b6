# StopIteration from the element is not swallowed.
# level: language
# needs:
# exercises: codegen_listcomp
# since:
it = iter([1])
try:
    [next(it) for _ in range(2)]
except StopIteration:
    print("StopIteration")
