# Lambdas that are not nested do not count towards any limit.
# level: language
# needs: builtin eval, builtin len
# exercises: lambdef
# since: 3.9
functions = eval("[" + "lambda a=1: a, " * 1500 + "]")
print(len(functions), functions[-1]())
