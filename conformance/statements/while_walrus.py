# An assignment expression can be a loop's condition.
# level: language
# needs:
# exercises: codegen_while
# since:
stack = [0, 1, 2]
while x := stack.pop():
    print(x)
print(x)
