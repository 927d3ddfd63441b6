# Closing a fresh generator runs nothing and ends it.
# level: language
# needs:
# exercises: gen_close
# since:
def g():
    print("body")
    yield
it = g()
it.close()
print(list(it))
