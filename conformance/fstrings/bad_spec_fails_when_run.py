# A bad specification is an error only when the field is formatted.
# level: language
# needs: functions, exceptions, f-strings, builtin ValueError
# exercises: FORMAT_WITH_SPEC
# since: 3.9
def f():
    return f"{1:bad}"
print("compiled")
try:
    f()
except ValueError:
    print("ValueError")
