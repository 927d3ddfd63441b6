# While checking lengths, a strict zip lets other errors out.
# level: detail
# needs: functions, keyword-arguments, exceptions, generators, builtin KeyError, builtin list, builtin map, builtin max, builtin zip
# exercises: zip_next
# since: 3.14
def bad():
    raise KeyError("bad")
    yield
try:
    list(zip([], bad(), strict=True))
except KeyError as e:
    print(e)
try:
    list(zip([1], bad(), strict=True))
except KeyError as e:
    print(e)
try:
    list(map(max, [], bad(), strict=True))
except KeyError as e:
    print(e)
