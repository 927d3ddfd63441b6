# A display of constants makes a new list each time.
# level: language
# needs: functions
# exercises: BUILD_LIST
# since: 3.9
def f():
    return [1, 2, 3]
f().append(4)
print(f(), f() is f())
