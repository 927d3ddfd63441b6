# A display of constants makes a new list each time.
# level: language
# needs:
# exercises: BUILD_LIST
# since:
def f():
    return [1, 2, 3]
f().append(4)
print(f(), f() is f())
