# Lambdas nest and close over each other's parameters.
# level: language
# needs:
# exercises: codegen_lambda
# since:
print((lambda a: lambda b: lambda: a - b)(5)(3)())
