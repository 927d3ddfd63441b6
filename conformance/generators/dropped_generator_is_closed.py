# Dropping a suspended generator closes it at once.
# level: detail
# needs:
# exercises: _PyGen_Finalize
# since:
def g():
    try:
        yield
    finally:
        print("closed")
for _ in g():
    break
print("after")
