# Lambdas nest and close over each other's parameters.
# level: language
# needs: lambda
# exercises: codegen_lambda
# since: 3.9
print((lambda a: lambda b: lambda: a - b)(5)(3)())
