# A nonlocal without a binding is found before anything runs.
# level: language
# needs:
# exercises: analyze_name
# since:
print("unreached")
def f():
    nonlocal x
