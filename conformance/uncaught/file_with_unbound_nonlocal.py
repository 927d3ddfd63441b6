# A nonlocal without a binding is found before anything runs.
# level: language
# needs: functions, nonlocal
# exercises: analyze_name
# since: 3.9
print("unreached")
def f():
    nonlocal x
