# An assignment expression can be a loop's condition.
# level: language
# needs: walrus
# exercises: codegen_while
# since: 3.9
stack = [0, 1, 2]
while x := stack.pop():
    print(x)
print(x)
