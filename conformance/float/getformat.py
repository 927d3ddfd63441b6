# __getformat__ describes two C types.
# level: detail
# needs:
# exercises: float___getformat___impl
# since:
print(float.__getformat__("double"), float.__getformat__("float"))
try:
    float.__getformat__("half")
except ValueError as e:
    print(e)
