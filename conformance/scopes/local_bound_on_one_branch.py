# A local bound on one branch is unbound on the other.
# level: language
# needs: functions, exceptions, builtin UnboundLocalError
# exercises: add_checks_for_loads_of_uninitialized_variables
# since: 3.9
def f(c):
    if c:
        x = 1
    return x
print(f(True))
try:
    f(False)
except UnboundLocalError:
    print("UnboundLocalError")
