# A lambda takes every kind of parameter that a def does.
# level: language
# needs: lambda, default-arguments, keyword-arguments, variadic-parameters, keyword-only, positional-only
# exercises: lambda_parameters
# since: 3.9
f = lambda a, b=2, /, c=3, *d, e, g=7, **h: (a, b, c, d, e, g, h)
print(f(1, e=5))
print(f(1, 0, 0, 0, e=0, a=0))
