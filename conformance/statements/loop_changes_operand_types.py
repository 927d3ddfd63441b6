# One operator in a long loop handles each new type of operand.
# level: language
# needs: functions, floats, big-ints, builtin range
# exercises: BINARY_OP
# since: 3.9
def add(a, b):
    return a + b
for _ in range(200):
    add(1, 2)
print(add(1.5, 2), add("a", "b"), add([1], [2]), add(2 ** 63, 2 ** 63), add(True, True))
