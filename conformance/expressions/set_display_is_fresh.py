# A set display of constants makes a new mutable set each time.
# level: language
# needs:
# exercises: BUILD_SET
# since:
def f():
    return {1, 2, 3}
f().add(4)
print(len(f()), type(f()) is set)
