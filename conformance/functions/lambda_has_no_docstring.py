# A lambda's string is its result and not its docstring.
# level: language
# needs: lambda
# exercises: codegen_lambda
# since: 3.9
f = lambda: "text"
print(f.__doc__, f())
