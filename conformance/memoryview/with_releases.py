# Leaving a with block releases the view.
# level: language
# needs: exceptions, with, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: memory_exit
# since: 3.9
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
