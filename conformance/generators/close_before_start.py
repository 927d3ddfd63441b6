# Closing a fresh generator runs nothing and ends it.
# level: language
# needs: functions, generators, builtin list
# exercises: gen_close
# since: 3.9
def g():
    print("body")
    yield
it = g()
it.close()
print(list(it))
