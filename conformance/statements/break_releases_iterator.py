# Leaving a loop drops its iterator at once.
# level: detail
# needs:
# exercises: codegen_break
# since:
def source():
    try:
        yield 1
        yield 2
    finally:
        print("closed")
for item in source():
    break
print("after")
