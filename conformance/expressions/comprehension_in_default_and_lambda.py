# Comprehensions work in defaults and lambdas, and see their parameters.
# level: language
# needs: functions, lambda, default-arguments, comprehensions, builtin range
# exercises: codegen_comprehension
# since: 3.9
def f(xs=[n * n for n in range(3)]):
    return xs
print(f(), (lambda k: [k * n for n in f()])(2))
