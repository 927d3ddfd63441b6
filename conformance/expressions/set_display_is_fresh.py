# A set display of constants makes a new mutable set each time.
# level: language
# needs: functions, sets, builtin len, builtin set, builtin type
# exercises: BUILD_SET
# since: 3.9
def f():
    return {1, 2, 3}
f().add(4)
print(len(f()), type(f()) is set)
