# A yield may give a comprehension's first iterable.
# level: language
# needs: functions, generators, comprehensions, builtin next
# exercises: symtable_handle_comprehension
# since: 3.9
def g():
    yield [x * 2 for x in (yield)]
it = g()
next(it)
print(it.send([1, 2]))
