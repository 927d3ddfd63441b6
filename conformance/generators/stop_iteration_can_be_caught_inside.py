# A StopIteration that the generator catches is harmless.
# level: language
# needs: functions, exceptions, generators, builtin StopIteration, builtin iter, builtin list, builtin next
# exercises: stopiteration_error
# since: 3.9
def g():
    try:
        next(iter([]))
    except StopIteration:
        yield "caught"
print(list(g()))
