# Dropping a suspended generator closes it at once.
# level: detail
# needs: functions, exceptions, generators
# exercises: _PyGen_Finalize
# since: 3.9
def g():
    try:
        yield
    finally:
        print("closed")
for _ in g():
    break
print("after")
