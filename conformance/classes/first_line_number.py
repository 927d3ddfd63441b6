# __firstlineno__ is the line where the class starts, with its decorators.
# level: language
# needs: lambda, decorators, classes, builtin exec
# exercises: codegen_class_body
# since: 3.13
exec("\n\n@lambda c: c\nclass C:\n  pass")
print(C.__firstlineno__)
