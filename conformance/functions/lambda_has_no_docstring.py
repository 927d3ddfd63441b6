# A lambda's string is its result and not its docstring.
# level: language
# needs:
# exercises: codegen_lambda
# since:
f = lambda: "text"
print(f.__doc__, f())
