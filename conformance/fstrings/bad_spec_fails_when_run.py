# A bad specification is an error only when the field is formatted.
# level: language
# needs:
# exercises: FORMAT_WITH_SPEC
# since:
def f():
    return f"{1:bad}"
print("compiled")
try:
    f()
except ValueError:
    print("ValueError")
