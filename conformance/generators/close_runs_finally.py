# close runs finally clauses, once.
# level: language
# needs:
# exercises: gen_close
# since:
def g():
    try:
        yield
    finally:
        print("finally")
it = g()
next(it)
print(it.close(), it.close())
