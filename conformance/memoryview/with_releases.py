# Leaving a with block releases the view.
# level: language
# needs:
# exercises: memory_exit
# since:
a = bytearray(1)
with memoryview(a) as m:
    print(m[0])
a.append(1)
try:
    m[0]
except ValueError:
    print("ValueError")
try:
    m.__enter__()
except ValueError:
    print("ValueError")
