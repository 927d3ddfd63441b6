# Leaving a loop drops its iterator at once.
def source():
    try:
        yield 1
        yield 2
    finally:
        print("closed")
for item in source():
    break
print("after")
