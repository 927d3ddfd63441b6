# __firstlineno__ is the line where the class starts, with its decorators.
# level: language
# needs:
# exercises: codegen_class_body
# since:
exec("\n\n@lambda c: c\nclass C:\n  pass")
print(C.__firstlineno__)
