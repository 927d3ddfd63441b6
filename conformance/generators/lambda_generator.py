# A lambda with yield is a generator that returns its body's value.
# level: language
# needs: lambda, exceptions, generators, builtin StopIteration, builtin next
# exercises: codegen_lambda
# since: 3.9
it = (lambda: (yield 1) + 1)()
print(next(it))
try:
    it.send(5)
except StopIteration as stop:
    print(stop.value)
