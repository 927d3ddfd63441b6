# locals() in a comprehension has the function's variables too, and in a generator expression the hidden iterator.
# level: detail
# needs: functions, comprehensions, generator-expressions, builtin list, builtin locals, builtin sorted
# exercises: _PyFrame_GetLocals
# since: 3.12
def f(a):
    print([sorted(locals()) for x in "x"], list(sorted(locals()) for x in "x"), sorted(locals()))
f(1)
