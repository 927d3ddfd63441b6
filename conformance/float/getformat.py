# __getformat__ describes two C types.
# level: detail
# needs: exceptions, builtin ValueError, builtin float
# exercises: float___getformat___impl
# since: 3.9
print(float.__getformat__("double"), float.__getformat__("float"))
try:
    float.__getformat__("half")
except ValueError as e:
    print(e)
