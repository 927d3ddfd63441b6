# Closing at a yield outside any try ends the generator quietly.
# level: language
# needs: functions, generators, builtin list, builtin next
# exercises: gen_close
# since: 3.9
def g():
    yield 1
    print("more")
it = g()
next(it)
print(it.close(), list(it))
