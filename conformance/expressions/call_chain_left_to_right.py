# Calls, subscripts and attributes apply from the left.
# level: language
# needs: functions, slices, builtin str
# exercises: primary
# since: 3.9
def f():
    return [str]
print(f()[0](12).zfill(3)[::-1], -f()[0](5).count("5"))
