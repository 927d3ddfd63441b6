# A missing key fails before the right side runs.
# level: language
# needs:
# exercises: codegen_augassign
# since:
d = {}
try:
    d["k"] += print("unreached")
except KeyError:
    print("KeyError")
