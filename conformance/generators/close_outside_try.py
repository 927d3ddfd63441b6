# Closing at a yield outside any try ends the generator quietly.
# level: language
# needs:
# exercises: gen_close
# since:
def g():
    yield 1
    print("more")
it = g()
next(it)
print(it.close(), list(it))
