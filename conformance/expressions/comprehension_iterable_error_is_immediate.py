# A comprehension over a non-iterable fails before any element.
# level: language
# needs: exceptions, comprehensions, builtin TypeError
# exercises: codegen_comprehension
# since: 3.9
try:
    [print(x) for x in 1]
except TypeError:
    print("TypeError")
try:
    {x: print(x) for y in [1] for x in y}
except TypeError:
    print("TypeError")
