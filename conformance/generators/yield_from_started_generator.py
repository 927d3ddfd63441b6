# yield from goes on where a started generator was, and gets nothing from a finished one.
# level: language
# needs: functions, generators, yield-from, builtin list, builtin next
# exercises: SEND
# since: 3.9
def inner():
    yield 1
    yield 2
    return 3
sub = inner()
next(sub)
def outer():
    print((yield from sub), (yield from sub))
print(list(outer()))
