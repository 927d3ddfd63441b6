# Leaving a loop drops its iterator at once.
# level: detail
# needs: functions, exceptions, generators
# exercises: codegen_break
# since: 3.9
def source():
    try:
        yield 1
        yield 2
    finally:
        print("closed")
for item in source():
    break
print("after")
