# The first iterable is evaluated outside the comprehension's scope.
# level: language
# needs: functions, comprehensions
# exercises: symtable_handle_comprehension
# since: 3.9
def f(x):
    return [x for x in x], x
print(f("ab"))
