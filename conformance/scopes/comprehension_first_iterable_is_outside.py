# The first iterable is evaluated outside the comprehension's scope.
# level: language
# needs:
# exercises: symtable_handle_comprehension
# since:
def f(x):
    return [x for x in x], x
print(f("ab"))
