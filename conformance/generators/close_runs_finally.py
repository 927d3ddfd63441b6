# close runs finally clauses, once.
# level: language
# needs: functions, exceptions, generators, builtin next
# exercises: gen_close
# since: 3.9
def g():
    try:
        yield
    finally:
        print("finally")
it = g()
next(it)
print(it.close(), it.close())
