# Missing names are joined with commas and a final and.
# level: detail
# needs: functions, call-unpacking, exceptions, builtin TypeError, builtin range
# exercises: format_missing
# since: 3.9
def f(a, b, c, d):
    pass
for given in range(4):
    try:
        f(*range(given))
    except TypeError as e:
        print(e)
