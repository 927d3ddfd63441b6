# return takes a starred item without parentheses.
# level: language
# needs: functions, display-unpacking
# exercises: codegen_return
# since: 3.9
def f(xs):
    return 0, *xs
print(f([1, 2]))
