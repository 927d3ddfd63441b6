# A missing key fails before the right side runs.
# level: language
# needs: exceptions, builtin KeyError
# exercises: codegen_augassign
# since: 3.9
d = {}
try:
    d["k"] += print("unreached")
except KeyError:
    print("KeyError")
