# A lambda takes every kind of parameter.
# level: language
# needs: lambda, default-arguments, keyword-arguments, variadic-parameters, keyword-only, positional-only
# exercises: codegen_lambda
# since: 3.9
f = lambda a, /, b=2, *c, d, e=5, **g: (a, b, c, d, e, g)
print(f(1, d=4), f(1, 2, 3, d=4, a=0), f.__name__)
